import {
  allowsFeat,
  GOAL_FEATS,
  hasOwnGoal,
  isRace,
  MODE_NAMES,
  MODES,
  RULES_NAMES,
  TOP_SPEED_LEVEL,
  trimmed,
  type GoalFeat,
  type ModeName,
  type RulesName,
} from '@tetris-elements/engine';
import { COPY_LIMIT, MIN_SCORE_LIMIT, TEXT_LIMITS } from './limits.js';
import { boardIn, PUZZLE_LIMIT, queueIn } from './puzzle-text.js';

/** No match: its replay holds the opponent's moves too, so a hand-in could not prove whom it has beaten. */
export const TASK_MODES = MODE_NAMES.filter((mode) => !MODES[mode].match);

/** The round attributes of a task. `readTask` fills in all of them. */
export interface TaskRound {
  readonly rules: RulesName;
  readonly mode: ModeName;
  readonly startLevel: number;
  readonly seed: string | null;
  readonly queue: string;
  readonly startBoard: readonly string[];
  readonly goalLines: number | null;
  readonly goalFeat: GoalFeat | null;
  readonly pieceLimit: number | null;
  /** The score that solves a task for which `takesMinimum` holds. */
  readonly minScore?: number | null;
}

export interface LessonTask extends TaskRound {
  readonly label: string;
  /** Plain text, never markup. */
  readonly text: string;
  /** Tells tasks with equal round attributes apart, whatever their wording and their order. */
  readonly copy?: number | null;
}

/** What a task has for each field that it leaves out. */
export const TASK_DEFAULTS: LessonTask = {
  label: '',
  text: '',
  rules: 'bib',
  mode: 'relaxed',
  startLevel: 1,
  seed: null,
  queue: '',
  startBoard: [],
  goalLines: null,
  goalFeat: null,
  pieceLimit: null,
  minScore: null,
  copy: null,
};

/** Whether a task is played for its score, and so can ask for a minimum. */
export function takesMinimum(task: Pick<TaskRound, 'mode' | 'goalLines' | 'goalFeat'>): boolean {
  return !hasOwnGoal(task) && !isRace(task.mode);
}

/** Gives undefined for a text that makes no sense. */
type Reader<Value> = (text: string) => Value | undefined;

function upTo(limit: number): Reader<string> {
  return (text) => (text.length <= limit ? text : undefined);
}

function oneOf<Word extends string>(words: readonly Word[]): Reader<Word> {
  return (text) => words.find((word) => word === text.toLowerCase());
}

function countTo(limit: number): Reader<number> {
  return (text) => {
    const count = Number(text);
    return /^\d+$/.test(text) && count >= 1 && count <= limit ? count : undefined;
  };
}

const READERS: { readonly [Field in keyof LessonTask]-?: Reader<LessonTask[Field]> } = {
  label: upTo(TEXT_LIMITS.label),
  text: upTo(TEXT_LIMITS.text),
  rules: oneOf(RULES_NAMES),
  mode: oneOf(TASK_MODES),
  startLevel: countTo(TOP_SPEED_LEVEL),
  seed: upTo(TEXT_LIMITS.label),
  queue: queueIn,
  startBoard: boardIn,
  goalLines: countTo(PUZZLE_LIMIT),
  goalFeat: oneOf(GOAL_FEATS),
  pieceLimit: countTo(PUZZLE_LIMIT),
  minScore: countTo(MIN_SCORE_LIMIT),
  copy: countTo(COPY_LIMIT),
};

export type TaskReading =
  { readonly ok: true; readonly value: LessonTask } | { readonly ok: false; readonly field: string };

/** Reads a task of a lesson file, or the attributes of a `<tetris-task>` by their property names. */
export function readTask(raw: unknown): TaskReading {
  if (typeof raw !== 'object' || !raw || Array.isArray(raw)) return { ok: false, field: 'task' };
  const fields: Record<string, unknown> = {};
  for (const [field, read] of Object.entries(READERS)) {
    const text = asAttribute((raw as Record<string, unknown>)[field]);
    if (text === '') continue;
    fields[field] = text === undefined ? undefined : read(text);
    if (fields[field] === undefined) return { ok: false, field };
  }
  // As on a game, a T-spin brings the rules that count it, unless the task names its own.
  const rules = fields.goalFeat === 't-spin' ? 'modern' : TASK_DEFAULTS.rules;
  const task: LessonTask = { ...TASK_DEFAULTS, rules, ...fields };
  if (task.minScore && !takesMinimum(task)) return { ok: false, field: 'minScore' };
  if (task.goalFeat && !allowsFeat(task.rules, task.goalFeat)) return { ok: false, field: 'goalFeat' };
  return { ok: true, value: { ...task, startBoard: trimmed(task.startBoard) } };
}

/** A text, a number or a list of them, as it would be written in an attribute. */
function asAttribute(value: unknown): string | undefined {
  const isPlain = (each: unknown): boolean => typeof each === 'string' || typeof each === 'number';
  const parts: unknown[] = [value ?? ''].flat();
  return parts.every(isPlain) ? parts.join(' ').trim() : undefined;
}
