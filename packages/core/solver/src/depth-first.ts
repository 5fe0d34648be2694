import {
  bitRowsOf,
  cellsOf,
  countBits,
  countFullRows,
  defaultSpawnPosition,
  foresee,
  refill,
  rulesOf,
  WIDTH,
  withPiece,
  type BitRows,
  type PieceType,
  type Placement,
  type Round,
} from '@tetris-elements/engine';
import { blocksIn, cellsNeeded, heightToFill, piecesFor } from './estimate.js';
import { movesOf, placementOf, type Move } from './moves.js';
import { mayFill } from './tiling.js';

interface Branch {
  readonly move: Move;
  /** The stack after the move. */
  readonly rows: BitRows;
  readonly cost: number;
}

/** Besides at each position that it looks at, the search yields after it has tried so many moves. */
const MOVES_PER_YIELD = 16;

/** A depth-first search that tries the most promising move first, and no position twice. */
export class DepthFirstSearch {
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
  *findWin(round: Round, pieces: number, rows = bitRowsOf(round.stack)): Generator<void, Placement[] | null> {
    const key = keyOf(round, rows);
    if (this.isOverBudget || pieces <= (this.deadEnds.get(key) ?? 0)) return null;
    if (piecesFor(cellsNeeded(round, rows)) > pieces || !piecesMayFit(round, rows, pieces)) return null;
    this.visited++;
    yield;
    let tried = 0;
    for (const { move, rows: nextRows } of this.branchesOf(round, rows, pieces)) {
      if (++tried % MOVES_PER_YIELD === 0) yield;
      const next = after(round, move);
      if (next.outcome && !next.outcome.won) continue;
      const rest = next.outcome ? [] : yield* this.findWin(next, pieces - 1, nextRows);
      const placement = rest && placementOf(round, move, this.halfTurns);
      if (placement) return [placement, ...rest];
      if (this.isOverBudget) return null;
    }
    this.deadEnds.set(key, pieces);
    return null;
  }

  /** The moves that win or may yet lead to a win, best first. */
  private branchesOf(before: Round, rowsBefore: BitRows, pieces: number): Branch[] {
    const branches: Branch[] = [];
    for (const move of movesOf(before, rowsBefore, this.halfTurns)) {
      let round = before;
      let rows = withPiece(rowsBefore, move.piece);
      // Most moves only add four blocks, and are judged without the engine. It is asked if rows clear or rise.
      if (countFullRows(rows) || before.waiting) {
        round = after(before, move);
        rows = bitRowsOf(round.stack);
      }
      const cells = round.outcome ? 0 : cellsNeeded(round, rows);
      if (piecesFor(cells) >= pieces) continue;
      branches.push({ move, rows, cost: effortOf(move) + (round.outcome ? 0 : cells + holesOf(rows)) });
    }
    return branches.sort((a, b) => a.cost - b.cost);
  }
}

function after(round: Round, { piece, spin, hold }: Move): Round {
  return foresee(round, { cells: cellsOf(piece), spin, hold }).round;
}

/** Returns false if a win must fill some rows exactly, and the coming pieces cannot do that. */
function piecesMayFit(round: Round, rows: BitRows, pieces: number): boolean {
  const height = heightToFill(round, rows, pieces);
  if (height === null) return true;
  // With hold, one more piece comes than is placed.
  const count = piecesFor(height * WIDTH - blocksIn(rows)) + (rulesOf(round).hold ? 1 : 0);
  const supply = { setup: round.setup, upcoming: round.upcoming, random: round.random };
  refill(supply, count);
  const coming = (round.hold ?? '') + round.piece!.type + supply.upcoming;
  return mayFill(rows, height, coming.slice(0, count).split('') as PieceType[]);
}

/** Among equally good moves, a pupil should be shown the simplest: without hold, and with few turns and steps. */
function effortOf({ piece: { type, orientation, x }, hold }: Move): number {
  const turns = orientation === 3 ? 1 : orientation;
  return (hold ? 0.5 : 0) + (turns + Math.abs(x - defaultSpawnPosition(type).x)) / 1000;
}

/** How many empty cells have a block somewhere above them. */
function holesOf(rows: BitRows): number {
  let holes = 0;
  let covered = 0;
  for (const row of rows) {
    holes += countBits(covered & ~row);
    covered |= row;
  }
  return holes;
}

/** The key holds everything that affects later moves, with one character for each row. */
function keyOf(round: Round, rows: BitRows): string {
  const { lockedPieces, piece, hold, lines, featDone, garbageLeft, waiting } = round;
  // The combo and back-to-back decide how many of the waiting rows a clear cancels.
  const match = waiting && `${waiting} ${round.streak} ${round.lastClearWasDifficult}`;
  const numbers = String.fromCharCode(
    lockedPieces,
    lines,
    Number(featDone),
    garbageLeft,
    rows.length,
    ...rows,
  );
  return numbers + piece!.type + (hold ?? '-') + match;
}
