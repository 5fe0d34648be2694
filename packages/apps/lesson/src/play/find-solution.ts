import {
  advanceTo,
  applyInput,
  place,
  startRound,
  type Placement,
  type Round,
} from '@tetris-elements/engine';
import { setupOfTask, writeReplay, type Replay, type TaskRound } from '@tetris-elements/formats';
import { solve } from '@tetris-elements/solver';

/** The milliseconds before a piece's first move, before each other one, and for a row on the way down. */
const DELAYS = { first: 900, tap: 350, row: 60 };

export type Solution = Replay | 'impossible' | 'unknown';

/** Returns the solver's answer as a replay that is slow enough to follow. It rejects if the signal aborts. */
export async function findSolution(task: TaskRound, signal: AbortSignal): Promise<Solution> {
  const setup = setupOfTask(task);
  const { status, steps } = await solve(setup, { signal });
  if (status !== 'solved') return status;
  return writeReplay(steps.reduce(placeSlowly, startRound(setup))) ?? 'unknown';
}

/** Where pieces fall, waiting may spoil a placement. Then it goes faster, and at worst takes no time. */
function placeSlowly(round: Round, placement: Placement): Round {
  const atOnce = place(round, placement).round;
  const effect = ({ stack, lockedPieces, featDone, outcome }: Round): string =>
    JSON.stringify([stack, lockedPieces, featDone, outcome]);
  const slowly = [1, 0.25].map((share) => placeByTaps(round, placement, share));
  return slowly.find((other) => effect(other) === effect(atOnce)) ?? atOnce;
}

function placeByTaps(before: Round, { actions }: Placement, share: number): Round {
  return actions.reduce((earlier, action, index) => {
    const movesDown = action === 'soft-drop' && actions[index - 1] === action;
    const wait = index ? DELAYS[movesDown ? 'row' : 'tap'] : DELAYS.first;
    const { round } = advanceTo(earlier, earlier.elapsed + wait * share);
    return applyInput(applyInput(round, { type: 'press', action }).round, { type: 'release', action }).round;
  }, before);
}
