// A task that pupils play, as the teacher has typed and drawn it.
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
  isPuzzle,
  readPlayTask,
  takesMinimum,
  TASK_DEFAULTS,
  TASK_MODES,
  taskHash,
  type PlayTask,
} from '@tetris-elements/formats';
import { randomId } from '@tetris-elements/store';
import { COPIES, TEXT } from './schemas.js';
import type { Validation } from './validation.js';

const ROW = v.pipe(v.string(), v.regex(/^[.XIOTSZJL]{10}$/));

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

export const EDITED_PLAY_TASK = v.object({
  kind: v.fallback(v.picklist(['puzzle', 'tournament']), 'puzzle'),
  ...v.entriesFromList(TYPED_FIELDS, TEXT),
  ...SELECTED_FIELDS,
  copies: COPIES,
});

export type EditedPlayTask = Readonly<v.InferOutput<typeof EDITED_PLAY_TASK>>;

export function newPuzzle(rules: RulesName): EditedPlayTask {
  return v.parse(EDITED_PLAY_TASK, { rules, startLevel: '1', goalLines: '1' });
}

export function newTournament(rules: RulesName): EditedPlayTask {
  const seed = randomId().slice(0, 5);
  return { ...newPuzzle(rules), kind: 'tournament', mode: 'ultra', seed, goalLines: '' };
}

export function toEditedPlayTask(task: PlayTask): EditedPlayTask {
  return v.parse(EDITED_PLAY_TASK, {
    ...task,
    ...Object.fromEntries(TYPED_FIELDS.map((name) => [name, [task[name]].flat().join(' ')])),
    kind: isPuzzle(task) ? 'puzzle' : 'tournament',
    copies: task.copy ? { [taskHash(task)]: task.copy } : {},
  });
}

/** A piece limit that equals the number of pieces changes with them, and a feat brings the rules that it needs. */
export function withPlayChanges(task: EditedPlayTask, changes: Partial<EditedPlayTask>): EditedPlayTask {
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

export function canHaveMinimum({ kind, mode }: EditedPlayTask): boolean {
  return kind === 'tournament' && takesMinimum({ mode, goalLines: null, goalFeat: null });
}

export function readEditedPlayTask(task: EditedPlayTask): Validation {
  const row = task.startBoard.toReversed().findIndex((cells) => !isRow(cells)) + 1;
  if (row) return { problem: { code: 'full-row', row } };
  if (task.goalFeat && !allowsFeat(task.rules, task.goalFeat))
    return { problem: { code: 'feat-needs-modern' } };
  const result = readPlayTask({ ...task, minScore: canHaveMinimum(task) ? task.minScore : '' });
  if (!result.ok) return { problem: { code: 'field', field: result.field } };
  if (task.kind === 'puzzle' && !isPuzzle(result.value)) return { problem: { code: 'no-goal' } };
  return { valid: result.value };
}

/** A mistyped letter counts too, so that the limit still changes with the pieces once it is corrected. */
function countOf(queue: string): string {
  return String(queue.replace(/[\s,]/g, '').length || '');
}
