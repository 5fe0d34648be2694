// What a pupil's best result in a task is.
import type { AnswerTask } from './answer-task.js';
import { isAnswerTask } from './task.js';
import type { Replay } from './replay.js';
import { isBetterResult } from './task-rules.js';
import type { TaskRound } from './play-task.js';

/** One try that has ended. Nothing that happens later changes it. */
export interface Try<Recorded = Replay> {
  readonly solved: boolean;
  /** Whether it had a hint or an undo, or the solution was watched before it ended. */
  readonly helped: boolean;
  /** It is null if the round was too long to record, or was played on another computer. */
  readonly replay: Recorded | null;
  /** The text that was checked. It is missing in a task that is played, and if it was written on another computer. */
  readonly answer?: string | undefined;
}

/** How a pupil has done in one task: the best try, and counts of all tries. */
export interface TaskRecord<Recorded = Replay> extends Try<Recorded> {
  /** The rounds that were begun, or the answers that were checked. */
  readonly attempts: number;
  readonly hints: number;
  readonly sawSolution: boolean;
  /** From `taskWordings`. */
  readonly wording: string | null;
  /** The answer as the pupil left it, whether it was checked or not. */
  readonly draft?: Draft | undefined;
}

export interface Draft {
  readonly text: string;
  /** Milliseconds since 1970, by the pupil's clock. */
  readonly changedAt: number;
  /** Earlier drafts that were replaced as a whole, the latest first. A hand-in has neither this nor `isPreset`. */
  readonly replaced?: readonly string[] | undefined;
  /** Whether the text is a starter or a solution that has replaced a draft, and has not been changed since. */
  readonly isPreset?: boolean | undefined;
}

export const NO_RECORD: TaskRecord = {
  solved: false,
  helped: false,
  replay: null,
  attempts: 0,
  hints: 0,
  sawSolution: false,
  wording: null,
};

/** Version 1 of each format did not store help with the try. There any hint and the solution count as help. */
export function helpedInVersion1(
  record: Pick<TaskRecord<unknown>, 'hints' | 'sawSolution' | 'replay'>,
): boolean {
  return record.hints > 0 || record.sawSolution || Object(Object(record.replay).setup).assisted === true;
}

/**
 * It is positive if `one` is better, and 0 if they are equal. Solved without help comes first, then solved with help, then
 * not solved. Within each of these a try with a replay comes first, and then `isBetterResult` decides.
 */
export function compareTries(task: TaskRound | AnswerTask, one: Try, other: Try): number {
  const level = ({ solved, helped }: Try): number => (solved ? 2 - Number(helped) : 0);
  if (level(one) !== level(other)) return level(one) - level(other);
  if (isAnswerTask(task)) return Number(one.answer !== undefined) - Number(other.answer !== undefined);
  if (!one.replay || !other.replay) return Number(!!one.replay) - Number(!!other.replay);
  const [first, second] = [one.replay.result, other.replay.result];
  return Number(isBetterResult(task, first, second)) - Number(isBetterResult(task, second, first));
}

/**
 * A solution that a teacher can check is never replaced by one without a replay or an answer. Of equal rounds `stored`
 * stays, and of equal answers the later one.
 */
export function bestTry<Kind extends Try>(task: TaskRound | AnswerTask, stored: Kind, later: Kind): Kind {
  if (isAnswerTask(task)) {
    const losesAnswer = stored.solved && stored.answer !== undefined && later.answer === undefined;
    return !losesAnswer && compareTries(task, later, stored) >= 0 ? later : stored;
  }
  const losesReplay = stored.solved && stored.replay && !later.replay;
  return !losesReplay && compareTries(task, later, stored) > 0 ? later : stored;
}

/** Joins two copies of one pupil's record, such as those of two tabs or of two hand-ins. */
export function mergeRecords(
  task: TaskRound | AnswerTask,
  stored: TaskRecord,
  later: TaskRecord,
): TaskRecord {
  // Of two equal answers, the record with more tries has the later one.
  const isSwapped = isAnswerTask(task) && stored.attempts > later.attempts;
  const { solved, helped, replay, answer } = isSwapped
    ? bestTry(task, later, stored)
    : bestTry(task, stored, later);
  // A solution from another computer has no text. The answer that it replaces stays as the draft if there is none.
  const replaced = answer === undefined ? (later.answer ?? stored.answer) : undefined;
  const draft =
    newerDraft(stored.draft, later.draft) ??
    (replaced === undefined ? undefined : { text: replaced, changedAt: 0 });
  return {
    solved,
    helped,
    replay,
    attempts: Math.max(stored.attempts, later.attempts),
    hints: Math.max(stored.hints, later.hints),
    sawSolution: stored.sawSolution || later.sawSolution,
    wording: later.wording ?? stored.wording,
    ...(answer !== undefined && { answer }),
    ...(draft && { draft }),
  };
}

/** Of two drafts from the same moment, it gives `later`. */
export function newerDraft(stored: Draft | undefined, later: Draft | undefined): Draft | undefined {
  return (stored?.changedAt ?? -1) > (later?.changedAt ?? -1) ? stored : later;
}
