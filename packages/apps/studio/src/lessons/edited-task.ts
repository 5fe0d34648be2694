// A task as the teacher has typed and drawn it, which may not be valid yet. It is stored in this form.
import * as v from 'valibot';
import {
  allowsFeat,
  GOAL_FEATS,
  HEIGHT,
  isRow,
  RULES_NAMES,
  rulesFor,
  type RulesName,
} from '@tetris-elements/engine';
import {
  COPY_LIMIT,
  isPuzzle,
  readTask,
  takesMinimum,
  TASK_DEFAULTS,
  TASK_MODES,
  taskHash,
  type PlayTask,
} from '@tetris-elements/formats';
import { randomId } from '@tetris-elements/store';

/** In this and the other schemas, a damaged value gets its default, and the values beside it still count. */
export const TEXT = v.fallback(v.string(), '');

const ROW = v.pipe(v.string(), v.regex(/^[.XIOTSZJL]{10}$/));
const COPY_NUMBER = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(COPY_LIMIT));

/** The fields that are selected or drawn. Every other field of a task is typed, and is stored as that text. */
const SELECTED_FIELDS = {
  rules: v.fallback(v.picklist(RULES_NAMES), 'bib'),
  mode: v.fallback(v.picklist(TASK_MODES), 'relaxed'),
  goalFeat: v.fallback(v.picklist([...GOAL_FEATS, '']), ''),
  startBoard: v.fallback(v.pipe(v.array(ROW), v.maxLength(HEIGHT), v.readonly()), []),
};

export type TypedField = Exclude<keyof PlayTask, keyof typeof SELECTED_FIELDS | 'copy'>;

export const TYPED_FIELDS = Object.keys(TASK_DEFAULTS).filter(
  (name) => !(name in SELECTED_FIELDS) && name !== 'copy',
) as TypedField[];

export const EDITED_TASK = v.object({
  kind: v.fallback(v.picklist(['puzzle', 'tournament']), 'puzzle'),
  ...v.entriesFromList(TYPED_FIELDS, TEXT),
  ...SELECTED_FIELDS,
  /**
   * Its `copy` number, by the hash of the round fields that it has shared with another task. So a task gets its
   * results back when a change is typed and then undone.
   */
  copies: v.fallback(v.record(v.string(), COPY_NUMBER), {}),
});

export type EditedTask = Readonly<v.InferOutput<typeof EDITED_TASK>>;

/** Why a task is unfinished. A full row is counted from the bottom. */
export type TaskProblem =
  | { readonly code: 'full-row'; readonly row: number }
  | { readonly code: 'no-goal' | 'feat-needs-modern' }
  | { readonly code: 'field'; readonly field: string };

export function newPuzzle(rules: RulesName): EditedTask {
  return v.parse(EDITED_TASK, { rules, startLevel: '1', goalLines: '1' });
}

export function newTournament(rules: RulesName): EditedTask {
  const seed = randomId().slice(0, 5);
  return { ...newPuzzle(rules), kind: 'tournament', mode: 'ultra', seed, goalLines: '' };
}

export function toEditedTask(task: PlayTask): EditedTask {
  return v.parse(EDITED_TASK, {
    ...task,
    ...Object.fromEntries(TYPED_FIELDS.map((name) => [name, [task[name]].flat().join(' ')])),
    kind: isPuzzle(task) ? 'puzzle' : 'tournament',
    copies: task.copy ? { [taskHash(task)]: task.copy } : {},
  });
}

/** A piece limit that equals the number of pieces changes with them, and a feat brings the rules that it needs. */
export function withChanges(task: EditedTask, changes: Partial<EditedTask>): EditedTask {
  const { queue, goalFeat } = changes;
  const changesLimit =
    queue !== undefined && task.kind === 'puzzle' && task.pieceLimit === countOf(task.queue);
  return {
    ...task,
    pieceLimit: changesLimit ? countOf(queue) : task.pieceLimit,
    rules: rulesFor(goalFeat || null) ?? task.rules,
    ...changes,
  };
}

export function canHaveMinimum({ kind, mode }: EditedTask): boolean {
  return kind === 'tournament' && takesMinimum({ mode, goalLines: null, goalFeat: null });
}

type Validation =
  | { readonly valid: PlayTask; readonly problem?: never }
  | { readonly valid?: never; readonly problem: TaskProblem };

const validations = new WeakMap<EditedTask, Validation>();

/** Gives the task as pupils get it, or its problem. It is cached, so a keystroke reads one task and not two hundred. */
export function validate(task: EditedTask): Validation {
  if (!validations.has(task)) validations.set(task, read(task));
  return validations.get(task)!;
}

function read(task: EditedTask): Validation {
  const row = task.startBoard.toReversed().findIndex((cells) => !isRow(cells)) + 1;
  if (row) return { problem: { code: 'full-row', row } };
  if (task.goalFeat && !allowsFeat(task.rules, task.goalFeat))
    return { problem: { code: 'feat-needs-modern' } };
  const result = readTask({ ...task, minScore: canHaveMinimum(task) ? task.minScore : '' });
  if (!result.ok) return { problem: { code: 'field', field: result.field } };
  if (task.kind === 'puzzle' && !isPuzzle(result.value)) return { problem: { code: 'no-goal' } };
  return { valid: { ...result.value, copy: task.copies[taskHash(result.value)] ?? null } };
}

/** A mistyped letter counts too, so that the limit still changes with the pieces once it is corrected. */
function countOf(queue: string): string {
  return String(queue.replace(/[\s,]/g, '').length || '');
}
