import { revisionOf } from '@tetris-elements/engine';
import { setupOfTask, solvesTask, type Problem, type Replay, type TaskRound } from '@tetris-elements/formats';
import { fitsTask } from '@tetris-elements/protocol';
import type { Claim } from './submission.js';

/** No lesson was ever played under older rules, and the oldest deal pieces that a puzzle doesn't offer. */
const FIRST_LESSON_REVISION = 4;

export type Mark = 'solved' | 'helped' | 'unsolved' | 'untried' | 'no-replay' | 'mismatch' | 'absent';

export type Mismatch = Problem | 'other-task' | 'no-solution';

/** What a pupil's file shows of one of the teacher's tasks. */
export interface Finding {
  readonly mark: Mark;
  readonly claim?: Claim;
  readonly mismatch?: Mismatch;
  /** The replay, if it is a round of this very task. */
  readonly proof?: Replay;
}

export function findingOf(task: TaskRound, claim: Claim | undefined): Finding {
  if (!claim) return { mark: 'absent' };
  const mismatch = mismatchOf(task, claim);
  if (mismatch) return { mark: 'mismatch', claim, mismatch };
  const { replay: proof, solved, attempts } = claim;
  if (!proof && solved) return { mark: 'no-replay', claim };
  if (!proof) return { mark: attempts ? 'unsolved' : 'untried', claim };
  if (!solvesTask(task, proof.result)) return { mark: 'unsolved', claim, proof };
  return { mark: hadHelp(claim) ? 'helped' : 'solved', claim, proof };
}

export function isSolved({ mark }: Finding): boolean {
  return mark === 'solved' || mark === 'helped';
}

export function hadHelp({ hints, sawSolution, replay }: Claim): boolean {
  return hints > 0 || sawSolution || replay?.setup.assisted === true;
}

function mismatchOf(task: TaskRound, { replay, replayProblem, solved }: Claim): Mismatch | undefined {
  if (!replay) return replayProblem;
  const { setup, result } = replay;
  if (!fitsTask(setup, setupOfTask(task)) || revisionOf(setup) < FIRST_LESSON_REVISION) return 'other-task';
  return solved && !solvesTask(task, result) ? 'no-solution' : undefined;
}
