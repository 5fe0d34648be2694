import { revisionOf } from '@tetris-elements/engine';
import {
  isGraded,
  mergeRecords,
  setupOfTask,
  solvesTask,
  type Problem,
  type Replay,
  type TaskRecord,
  type TaskRound,
} from '@tetris-elements/formats';
import { fitsPageSetup } from '@tetris-elements/protocol';
import type { UncheckedCause } from './answer-judge.js';
import type { Claim } from './submission.js';

/** No lesson was ever played under older rules, and the oldest deal pieces that a puzzle doesn't offer. */
const FIRST_LESSON_REVISION = 4;

/** `played` stands for `solved` in a task that is not graded. */
export type Mark =
  'solved' | 'helped' | 'played' | 'unsolved' | 'untried' | 'no-replay' | 'mismatch' | 'absent' | AnswerMark;

/** `further` has solved the task but not the teacher's further cases. `pending` is yet to be judged. */
type AnswerMark = 'further' | 'no-answer' | 'unchecked' | 'pending';

/** These may be solutions, but nothing proves it. They are counted apart. */
export const UNPROVEN_MARKS = ['no-replay', 'no-answer', 'unchecked'] as const;

export type Mismatch = Problem | 'other-task' | 'no-solution' | 'wrong-answer';

/** What a pupil's files show of one of the teacher's tasks. */
export interface CheckedResult {
  readonly mark: Mark;
  readonly claim?: Claim;
  readonly mismatch?: Mismatch;
  /** The replay, if it is a round of this very task. */
  readonly proof?: Replay;
  /** The text that has the mark. */
  readonly answer?: string | undefined;
  /** Whether that text is a draft, and not one that the pupil has had checked. */
  readonly isDraft?: boolean;
  /** The text as the pupil left it, if that is another. */
  readonly draft?: string | undefined;
  readonly isTimedOut?: boolean | undefined;
  readonly cause?: UncheckedCause;
}

/** The best of what one pupil's hand-ins say of a task, the oldest first. */
export function bestResult(task: TaskRound, claims: readonly Claim[]): CheckedResult {
  const results = claims.map((claim) => checkClaim(task, claim));
  const hasSolution = ({ proof, claim }: CheckedResult): boolean => Boolean(proof && claim!.solved);
  // A checked solution comes first, so that no claim without a replay takes its place.
  const [first, ...others] = results
    .filter(({ mismatch }) => !mismatch)
    .sort((a, b) => +hasSolution(b) - +hasSolution(a));
  const mismatch = results.findLast(({ mismatch }) => mismatch);
  if (!first) return mismatch ?? { mark: 'absent' };
  if (mismatch && !hasSolution(first)) return mismatch;
  const best = others.reduce<TaskRecord>(
    (merged, { claim }) => mergeRecords(task, merged, claim!),
    first.claim!,
  );
  return checkClaim(task, { ...best, task: first.claim!.task });
}

export function isSolved({ mark }: CheckedResult): boolean {
  return mark === 'solved' || mark === 'helped';
}

function checkClaim(task: TaskRound, claimed: Claim): CheckedResult {
  const mismatch = mismatchOf(task, claimed);
  if (mismatch) return { mark: 'mismatch', claim: claimed, mismatch };
  const proof = claimed.replay ?? undefined;
  const solved = proof ? solvesTask(task, proof.result) : claimed.solved;
  const claim = { ...claimed, solved, helped: claimed.helped || proof?.setup.assisted === true };
  return { mark: markOf(task, claim), claim, proof };
}

function markOf(task: TaskRound, { solved, helped, replay, attempts }: Claim): Mark {
  if (!solved) return replay || attempts ? 'unsolved' : 'untried';
  if (!isGraded(task)) return 'played';
  if (!replay) return 'no-replay';
  return helped ? 'helped' : 'solved';
}

function mismatchOf(task: TaskRound, { replay, replayProblem, solved }: Claim): Mismatch | undefined {
  if (!replay) return replayProblem;
  const { setup, result } = replay;
  if (!fitsPageSetup(setup, setupOfTask(task)) || revisionOf(setup) < FIRST_LESSON_REVISION)
    return 'other-task';
  return solved && !solvesTask(task, result) ? 'no-solution' : undefined;
}
