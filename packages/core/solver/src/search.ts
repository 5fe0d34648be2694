import {
  foresee,
  hasOwnGoal,
  holesIn,
  modeOf,
  placements,
  type Placement,
  type Round,
} from '@tetris-elements/engine';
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
  const least = piecesFor(cellsNeeded(round));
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

interface Branch {
  readonly placement: Placement;
  readonly round: Round;
  readonly cost: number;
}

/** A depth-first search that tries the most promising placement first, and no position twice. */
class DepthFirstSearch {
  /** How many positions it has looked at, and at which count it stops. */
  visited = 0;
  stopAt = 0;

  /** For each position, the highest number of pieces that is known to be too few to win. */
  private readonly deadEnds = new Map<string, number>();

  constructor(private readonly halfTurns: boolean) {}

  get isOverBudget(): boolean {
    return this.visited >= this.stopAt;
  }

  /** Returns null if there is no win within so many pieces, or the budget is spent. */
  *findWin(round: Round, pieces: number): Generator<void, Placement[] | null> {
    const key = keyOf(round);
    if (this.isOverBudget || pieces <= (this.deadEnds.get(key) ?? 0)) return null;
    this.visited++;
    yield;
    for (const { placement, round: next } of this.branchesOf(round, pieces)) {
      const rest = next.outcome ? [] : yield* this.findWin(next, pieces - 1);
      if (rest) return [placement, ...rest];
      if (this.isOverBudget) return null;
    }
    this.deadEnds.set(key, pieces);
    return null;
  }

  /** The placements that win or may yet lead to a win, best first. */
  private branchesOf(before: Round, pieces: number): Branch[] {
    const branches: Branch[] = [];
    for (const placement of placements(before, { halfTurns: this.halfTurns })) {
      const { round } = foresee(before, placement);
      if (round.outcome && !round.outcome.won) continue;
      const cells = round.outcome ? 0 : cellsNeeded(round);
      if (piecesFor(cells) >= pieces) continue;
      // Among equally good moves, a pupil should be shown the simplest.
      const effort = (placement.hold ? 0.5 : 0) + placement.actions.length / 1000;
      branches.push({
        placement,
        round,
        cost: effort + (round.outcome ? 0 : cells + holesIn(round.stack)),
      });
    }
    return branches.sort((a, b) => a.cost - b.cost);
  }
}

/** The key holds everything that affects later moves. The letters of the blocks don't, so they are left out. */
function keyOf({ stack, lockedPieces, piece, hold, lines, featDone, garbageLeft }: Round): string {
  const blocks = stack.join('').replace(/[^.]/g, 'X');
  return [blocks, lockedPieces, piece!.type, hold, lines, featDone, garbageLeft].join();
}
