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
import { COPY_LIMIT, MIN_SCORE_LIMIT, TEXT_LIMITS } from './limits.js';

/** A task is never a match. Its replay holds the opponent's moves too, so a hand-in could not prove who was beaten. */
export const TASK_MODES = MODE_NAMES.filter((mode) => !MODES[mode].match);

/** The fields that decide how a task is played and solved. `readTask` fills in all of them. */
export interface TaskRound extends Required<Omit<RoundFields, 'opponent'>> {
  /** The score that solves a task for which `takesMinimum` is true. */
  readonly minScore?: number | null;
}

export interface LessonTask extends TaskRound {
  readonly label: string;
  /** Plain text, never markup. */
  readonly text: string;
  /** Tells tasks with equal round fields apart, whatever their wording and their order. */
  readonly copy?: number | null;
}

interface TaskField<Value> {
  readonly default: Value;
  /** It gives undefined if the text is not allowed. */
  readonly read: (text: string) => Value | undefined;
}

function textUpTo(limit: number): TaskField<string>['read'] {
  return (text) => (text.length <= limit ? text : undefined);
}

const { opponent: _opponent, ...FIELDS_WITHOUT_OPPONENT } = ROUND_FIELDS;

const ROUND_PART = {
  ...FIELDS_WITHOUT_OPPONENT,
  mode: { default: 'relaxed', read: oneOf(TASK_MODES).read },
  seed: { default: null, read: textUpTo(TEXT_LIMITS.label) },
  minScore: { default: null, read: countUpTo(MIN_SCORE_LIMIT).read },
} as const;

const TASK_FIELDS: { readonly [Name in keyof LessonTask]-?: TaskField<LessonTask[Name]> } = {
  label: { default: '', read: textUpTo(TEXT_LIMITS.label) },
  text: { default: '', read: textUpTo(TEXT_LIMITS.text) },
  ...ROUND_PART,
  copy: { default: null, read: countUpTo(COPY_LIMIT).read },
};

export const TASK_ROUND_FIELDS = Object.keys(ROUND_PART) as (keyof TaskRound)[];

/** What a task has for each field that it leaves out. */
export const TASK_DEFAULTS = Object.fromEntries(
  Object.entries(TASK_FIELDS).map(([name, field]) => [name, field.default]),
) as unknown as LessonTask;

/** Whether a task is played for its score, and so can ask for a minimum. */
export function takesMinimum(task: Pick<TaskRound, 'mode' | 'goalLines' | 'goalFeat'>): boolean {
  return !hasOwnGoal(task) && !isRace(task.mode);
}

export type TaskReadResult =
  { readonly ok: true; readonly value: LessonTask } | { readonly ok: false; readonly field: string };

/** Reads a task of a lesson file, or the attributes of a `<tetris-task>` by their property names. */
export function readTask(raw: unknown): TaskReadResult {
  if (typeof raw !== 'object' || !raw || Array.isArray(raw)) return { ok: false, field: 'task' };
  const fields: Record<string, unknown> = {};
  for (const [field, { read }] of Object.entries(TASK_FIELDS)) {
    const text = asAttribute((raw as Record<string, unknown>)[field]);
    if (text === '') continue;
    fields[field] = text === undefined ? undefined : read(text);
    if (fields[field] === undefined) return { ok: false, field };
  }
  const rules = rulesFor((fields as Partial<LessonTask>).goalFeat) ?? TASK_DEFAULTS.rules;
  const task: LessonTask = { ...TASK_DEFAULTS, rules, ...fields };
  if (task.minScore && !takesMinimum(task)) return { ok: false, field: 'minScore' };
  if (task.goalFeat && !allowsFeat(task.rules, task.goalFeat)) return { ok: false, field: 'goalFeat' };
  return { ok: true, value: { ...task, startBoard: trimmed(task.startBoard) } };
}

/** Writes a text, a number or a list of them as it would stand in an attribute. */
function asAttribute(value: unknown): string | undefined {
  const isPlain = (each: unknown): boolean => typeof each === 'string' || typeof each === 'number';
  const parts: unknown[] = [value ?? ''].flat();
  return parts.every(isPlain) ? parts.join(' ').trim() : undefined;
}
