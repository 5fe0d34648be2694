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
const MOST_PIECES = 200;

const failed = (status: 'impossible' | 'unknown'): Solution => ({ status, steps: [], fewest: false });

/** Looks for a win with the fewest pieces that could do, then with one more, and so on. It yields at each position. */
export function* search(round: Round, halfTurns: boolean, budget: number): Generator<void, Solution> {
  const { setup, outcome, lockedPieces } = round;
  if (outcome) return outcome.won ? { status: 'solved', steps: [], fewest: true } : failed('impossible');
  // Placements take no time, so they cannot tell whether the clock can be outlasted.
  if (modeOf(round).duration && !hasOwnGoal(setup)) return failed('unknown');
  const allowed = (setup.pieceLimit ?? Infinity) - lockedPieces;
  const least = piecesFor(cellsNeeded(round));
  if (least === Infinity || least > allowed) return failed('impossible');

  const most = Math.min(allowed, MOST_PIECES);
  const explorer = new Explorer(halfTurns);
  let fewest = true;
  for (let pieces = least; pieces <= most && explorer.spent < budget; pieces++) {
    // A short solution may be dear to rule out where a longer one is easy to find.
    const share = pieces === most ? 1 : 1 / 3;
    explorer.stopAt = explorer.spent + Math.ceil((budget - explorer.spent) * share);
    const steps = yield* explorer.win(round, pieces);
    if (steps) return { status: 'solved', steps, fewest };
    if (explorer.isSpent) fewest = false;
    else if (pieces === allowed) return failed('impossible');
  }
  return failed('unknown');
}

interface Branch {
  readonly placement: Placement;
  readonly round: Round;
  readonly badness: number;
}

/** A depth-first search that tries the most promising placement first, and no position twice. */
class Explorer {
  spent = 0;
  stopAt = 0;

  /** For each position, the most pieces with which it is known not to be won. */
  private readonly deadEnds = new Map<string, number>();

  constructor(private readonly halfTurns: boolean) {}

  get isSpent(): boolean {
    return this.spent >= this.stopAt;
  }

  /** Null if there is no win within so many pieces, or the budget is spent. */
  *win(round: Round, pieces: number): Generator<void, Placement[] | null> {
    const key = keyOf(round);
    if (this.isSpent || pieces <= (this.deadEnds.get(key) ?? 0)) return null;
    this.spent++;
    yield;
    for (const { placement, round: next } of this.branchesOf(round, pieces)) {
      const rest = next.outcome ? [] : yield* this.win(next, pieces - 1);
      if (rest) return [placement, ...rest];
      if (this.isSpent) return null;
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
      // Among equals, a pupil should be shown the plainest move.
      const effort = (placement.hold ? 0.5 : 0) + placement.actions.length / 1000;
      branches.push({
        placement,
        round,
        badness: effort + (round.outcome ? 0 : cells + holesIn(round.stack)),
      });
    }
    return branches.sort((a, b) => a.badness - b.badness);
  }
}

/** All that decides how a position can go on. Which piece has left a block doesn't. */
function keyOf({ stack, lockedPieces, piece, hold, lines, featDone, garbageLeft }: Round): string {
  const blocks = stack.join('').replace(/[^.]/g, 'X');
  return [blocks, lockedPieces, piece!.type, hold, lines, featDone, garbageLeft].join();
}
