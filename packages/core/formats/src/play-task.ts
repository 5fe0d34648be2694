import {
  allowsFeat,
  countUpTo,
  hasOwnGoal,
  isRace,
  MODE_NAMES,
  MODES,
  oneOf,
  ROUND_FIELDS,
  rulesFor,
  trimmed,
  type RoundFields,
} from '@tetris-elements/engine';
import { MIN_SCORE_LIMIT, TEXT_LIMITS } from './limits.js';
import {
  COMMON_FIELDS,
  defaultsOf,
  readTable,
  textUpTo,
  type CommonFields,
  type FieldsResult,
  type FieldTable,
} from './task-fields.js';

/** A task is never a match. Its replay holds the opponent's moves too, so a hand-in could not prove who was beaten. */
export const TASK_MODES = MODE_NAMES.filter((mode) => !MODES[mode].match);

/** The fields that decide how a task is played and solved. `readTask` fills in all of them. */
export interface TaskRound extends Required<Omit<RoundFields, 'opponent'>> {
  /** The score that solves a task for which `takesMinimum` is true. */
  readonly minScore?: number | null;
}

/** A task of the kind `play`. */
export interface PlayTask extends TaskRound, CommonFields {}

const { opponent: _opponent, ...FIELDS_WITHOUT_OPPONENT } = ROUND_FIELDS;

const ROUND_PART = {
  ...FIELDS_WITHOUT_OPPONENT,
  mode: { default: 'relaxed', read: oneOf(TASK_MODES).read },
  seed: { default: null, read: textUpTo(TEXT_LIMITS.label).read },
  minScore: { default: null, read: countUpTo(MIN_SCORE_LIMIT).read },
} as const;

const TASK_FIELDS: FieldTable<PlayTask> = { ...COMMON_FIELDS, ...ROUND_PART };

export const TASK_ROUND_FIELDS = Object.keys(ROUND_PART) as (keyof TaskRound)[];

/** What a task has for each field that it leaves out. */
export const TASK_DEFAULTS = defaultsOf(TASK_FIELDS);

/** Whether a task is played for its score, and so can ask for a minimum. */
export function takesMinimum(task: Pick<TaskRound, 'mode' | 'goalLines' | 'goalFeat'>): boolean {
  return !hasOwnGoal(task) && !isRace(task.mode);
}

export function readPlayTask(raw: Record<string, unknown>): FieldsResult<PlayTask> {
  const fields = readTable(raw, TASK_FIELDS);
  if (!fields.ok) return fields;
  const rules = rulesFor(fields.value.goalFeat) ?? TASK_DEFAULTS.rules;
  const task: PlayTask = { ...TASK_DEFAULTS, rules, ...fields.value };
  if (task.minScore && !takesMinimum(task)) return { ok: false, field: 'minScore' };
  if (task.goalFeat && !allowsFeat(task.rules, task.goalFeat)) return { ok: false, field: 'goalFeat' };
  return { ok: true, value: { ...task, startBoard: trimmed(task.startBoard) } };
}
