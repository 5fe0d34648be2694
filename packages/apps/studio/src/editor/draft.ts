import { allowsFeat, isRow, type GoalFeat, type ModeName, type RulesName } from '@tetris-elements/engine';
import {
  isPuzzle,
  newWorkId,
  readTask,
  takesMinimum,
  taskHash,
  type Lesson,
  type LessonTask,
} from '@tetris-elements/formats';

/** A task as the teacher has typed and drawn it, which may not be valid yet. */
export interface DraftTask {
  readonly kind: 'puzzle' | 'tournament';
  readonly label: string;
  readonly text: string;
  readonly rules: RulesName;
  readonly mode: ModeName;
  readonly startLevel: string;
  readonly seed: string;
  readonly queue: string;
  readonly startBoard: readonly string[];
  readonly goalLines: string;
  readonly goalFeat: GoalFeat | '';
  readonly pieceLimit: string;
  readonly minScore: string;
  /**
   * Its `copy` number, by the hash of the round attributes that it has shared with another task. So a task gets its
   * results back when a change is typed and taken back.
   */
  readonly copies: Readonly<Record<string, number>>;
}

export interface Draft extends Pick<Lesson, 'name' | 'label'> {
  readonly passMark: string;
  readonly tasks: readonly DraftTask[];
}

/** What keeps a draft from being a task. A full row is counted from the bottom. */
export type Flaw =
  | { readonly flaw: 'full-row'; readonly row: number }
  | { readonly flaw: 'no-goal' | 'feat-needs-modern' }
  | { readonly flaw: 'field'; readonly field: string };

export function newDraft(): Draft {
  // A name of its own lets the title change without cutting the lesson off from its pupils' progress.
  return { name: `lesson-${newWorkId()}`, label: '', passMark: '', tasks: [] };
}

export function isBlank({ label, tasks }: Draft): boolean {
  return !label && !tasks.length;
}

export function newPuzzle(rules: RulesName): DraftTask {
  return {
    kind: 'puzzle',
    label: '',
    text: '',
    rules,
    mode: 'relaxed',
    startLevel: '1',
    seed: '',
    queue: '',
    startBoard: [],
    goalLines: '1',
    goalFeat: '',
    pieceLimit: '',
    minScore: '',
    copies: {},
  };
}

export function newTournament(rules: RulesName): DraftTask {
  return {
    ...newPuzzle(rules),
    kind: 'tournament',
    mode: 'ultra',
    seed: newWorkId().slice(0, 5),
    goalLines: '',
  };
}

export function draftOf(lesson: Lesson): Draft {
  return { ...lesson, passMark: String(lesson.passMark ?? ''), tasks: lesson.tasks.map(draftOfTask) };
}

export function draftOfTask(task: LessonTask): DraftTask {
  const { copy, ...fields } = task;
  return {
    ...fields,
    kind: isPuzzle(task) ? 'puzzle' : 'tournament',
    startLevel: String(task.startLevel),
    seed: task.seed ?? '',
    goalLines: String(task.goalLines ?? ''),
    goalFeat: task.goalFeat ?? '',
    pieceLimit: String(task.pieceLimit ?? ''),
    minScore: String(task.minScore ?? ''),
    copies: copy ? { [taskHash(task)]: copy } : {},
  };
}

/** The task with these changes, and with what follows from them. */
export function edited(task: DraftTask, changes: Partial<DraftTask>): DraftTask {
  const { queue, goalFeat } = changes;
  const limitFollows = queue !== undefined && task.pieceLimit === countOf(task.queue);
  return {
    ...task,
    ...(limitFollows && task.kind === 'puzzle' && { pieceLimit: countOf(queue) }),
    ...(goalFeat && !allowsFeat(task.rules, goalFeat) && { rules: 'modern' }),
    ...changes,
  };
}

const checked = new WeakMap<DraftTask, LessonTask | Flaw>();

/** The same answer for the same draft, so a keystroke reads one task and not two hundred. */
export function check(task: DraftTask): LessonTask | Flaw {
  if (!checked.has(task)) checked.set(task, read(task));
  return checked.get(task)!;
}

export function isFlaw(outcome: object): outcome is Flaw {
  return 'flaw' in outcome;
}

const lessons = new WeakMap<Draft, Lesson>();

/** The lesson as it is handed out: without the tasks that have a flaw. It is the same object for the same draft. */
export function lessonOf(draft: Draft): Lesson {
  if (!lessons.has(draft)) {
    const passMark = passMarkIn(draft.passMark);
    const tasks = draft.tasks.map(check).flatMap((task) => (isFlaw(task) ? [] : task));
    lessons.set(draft, { name: draft.name, label: draft.label.trim(), ...(passMark && { passMark }), tasks });
  }
  return lessons.get(draft)!;
}

/** Null for an empty field, and undefined for a text that is no percentage. */
export function passMarkIn(text: string): number | null | undefined {
  if (!text.trim()) return null;
  const percent = Number(/^\s*(\d+)\s*%?\s*$/.exec(text)?.[1]);
  return percent >= 1 && percent <= 100 ? percent : undefined;
}

/** The number under which pupils get each task. An unfinished task has none, as it is not handed out. */
export function taskNumbers({ tasks }: Draft): (number | null)[] {
  let count = 0;
  return tasks.map((task) => (isFlaw(check(task)) ? null : ++count));
}

export function canHaveMinimum({ kind, mode }: DraftTask): boolean {
  return kind === 'tournament' && takesMinimum({ mode, goalLines: null, goalFeat: null });
}

/** The same for two drafts with equal fields, whatever order the fields have. */
export function contentOf({ name, label, passMark, tasks }: Draft): string {
  return JSON.stringify([name, label, passMark, tasks.map((task) => Object.entries(task).sort())]);
}

function read(task: DraftTask): LessonTask | Flaw {
  const row = [...task.startBoard].reverse().findIndex((cells) => !isRow(cells)) + 1;
  if (row) return { flaw: 'full-row', row };
  if (task.goalFeat && !allowsFeat(task.rules, task.goalFeat)) return { flaw: 'feat-needs-modern' };
  const reading = readTask({ ...task, minScore: canHaveMinimum(task) ? task.minScore : '' });
  if (!reading.ok) return { flaw: 'field', field: reading.field };
  if (task.kind === 'puzzle' && !isPuzzle(reading.value)) return { flaw: 'no-goal' };
  return { ...reading.value, copy: task.copies[taskHash(reading.value)] ?? null };
}

/** A mistyped letter counts too, so that the limit still follows once it is corrected. */
function countOf(queue: string): string {
  return String(queue.replace(/[\s,]/g, '').length || '');
}
