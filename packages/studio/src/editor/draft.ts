import { allowsFeat, isRow, type GoalFeat, type ModeName, type RulesName } from '@tetris-elements/engine';
import { isPuzzle, readTask, type Lesson, type LessonTask } from '@tetris-elements/formats';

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
}

export interface Draft extends Omit<Lesson, 'tasks'> {
  readonly tasks: readonly DraftTask[];
}

/** What keeps a draft from being a task. A full row is counted from the bottom. */
export type Flaw =
  | { readonly flaw: 'full-row'; readonly row: number }
  | { readonly flaw: 'no-goal' | 'feat-needs-modern' }
  | { readonly flaw: 'field'; readonly field: string };

export function newDraft(): Draft {
  // A name of its own lets the title change without cutting the lesson off from its pupils' progress.
  return { name: `lesson-${randomWord(10)}`, label: '', tasks: [] };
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
  };
}

export function newTournament(rules: RulesName): DraftTask {
  return { ...newPuzzle(rules), kind: 'tournament', mode: 'ultra', seed: randomWord(5), goalLines: '' };
}

export function draftOf(lesson: Lesson): Draft {
  return { ...lesson, tasks: lesson.tasks.map(draftOfTask) };
}

export function draftOfTask(task: LessonTask): DraftTask {
  return {
    ...task,
    kind: isPuzzle(task) ? 'puzzle' : 'tournament',
    startLevel: String(task.startLevel),
    seed: task.seed ?? '',
    goalLines: String(task.goalLines ?? ''),
    goalFeat: task.goalFeat ?? '',
    pieceLimit: String(task.pieceLimit ?? ''),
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

/** The lesson as it is handed out: without the tasks that have a flaw. */
export function lessonOf({ name, label, tasks }: Draft): Lesson {
  return { name, label: label.trim(), tasks: tasks.map(check).flatMap((task) => (isFlaw(task) ? [] : task)) };
}

function read(task: DraftTask): LessonTask | Flaw {
  const row = [...task.startBoard].reverse().findIndex((cells) => !isRow(cells)) + 1;
  if (row) return { flaw: 'full-row', row };
  if (task.goalFeat && !allowsFeat(task.rules, task.goalFeat)) return { flaw: 'feat-needs-modern' };
  const reading = readTask(task);
  if (!reading.ok) return { flaw: 'field', field: reading.field };
  return task.kind === 'puzzle' && !isPuzzle(reading.value) ? { flaw: 'no-goal' } : reading.value;
}

/** A mistyped letter counts too, so that the limit still follows once it is corrected. */
function countOf(queue: string): string {
  return String(queue.replace(/[\s,]/g, '').length || '');
}

function randomWord(length: number): string {
  return [...crypto.getRandomValues(new Uint8Array(length))].map((byte) => (byte % 36).toString(36)).join('');
}
