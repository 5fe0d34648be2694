import { bitRowsOf, hasOwnGoal, modeOf, type Placement, type Round } from '@tetris-elements/engine';
import { DepthFirstSearch } from './depth-first.js';
import { cellsNeeded, piecesFor } from './estimate.js';

export interface Solution {
  /** `unknown` if the budget was spent before there was an answer. */
  readonly status: 'solved' | 'impossible' | 'unknown';
  /** One placement for each piece. Empty unless it is solved. */
  readonly steps: readonly Placement[];
  /** Whether it is proved that no solution takes fewer pieces. */
  readonly fewest: boolean;
}

/** No search goes deeper, as each piece adds a call to the stack. */
const MAX_PIECES = 200;

const failed = (status: 'impossible' | 'unknown'): Solution => ({ status, steps: [], fewest: false });

/** Looks for a win with the fewest pieces that might suffice, then with one more, and so on. It yields at each position. */
export function* search(round: Round, halfTurns: boolean, budget: number): Generator<void, Solution> {
  const { setup, outcome, lockedPieces } = round;
  if (outcome) return outcome.won ? { status: 'solved', steps: [], fewest: true } : failed('impossible');
  // Placements take no time, so they cannot tell whether a player can survive until the time is up.
  if (modeOf(round).duration && !hasOwnGoal(setup)) return failed('unknown');
  const allowed = (setup.pieceLimit ?? Infinity) - lockedPieces;
  const least = piecesFor(cellsNeeded(round, bitRowsOf(round.stack)));
  if (least === Infinity || least > allowed) return failed('impossible');

  const most = Math.min(allowed, MAX_PIECES);
  const depthFirst = new DepthFirstSearch(halfTurns);
  let fewest = true;
  for (let pieces = least; pieces <= most && depthFirst.visited < budget; pieces++) {
    // A short solution may be expensive to rule out where a longer one is easy to find.
    const share = pieces === most ? 1 : 1 / 3;
    depthFirst.stopAt = depthFirst.visited + Math.ceil((budget - depthFirst.visited) * share);
    const steps = yield* depthFirst.findWin(round, pieces);
    if (steps) return { status: 'solved', steps, fewest };
    if (depthFirst.isOverBudget) fewest = false;
    else if (pieces === allowed) return failed('impossible');
  }
  return failed('unknown');
}
