// Lower bounds on the work that a position has left. They must never be too high, or a solution would be missed.
import { EMPTY_ROW, goalOf, hasOwnGoal, isClosed, WIDTH, type Round } from '@tetris-elements/engine';

const CELLS_PER_PIECE = 4;

/** At least this many empty cells must be filled to win. Infinity if that cannot be done. */
export function cellsNeeded(round: Round): number {
  const { setup, lines, garbageLeft } = round;
  const gaps = round.stack.map(gapsIn).sort((a, b) => a - b);
  // Garbage that is yet to rise has one gap.
  const toClear = (rows: number): number =>
    garbageLeft ? rows : sum(gaps.slice(0, rows)) + WIDTH * Math.max(0, rows - gaps.length);
  const goal = goalOf(setup);
  if (goal === null && !hasOwnGoal(setup)) return garbageLeft || Infinity;
  const forLines = toClear(Math.max(0, (goal ?? 0) - lines));
  if (!setup.goalFeat || round.featDone) return forLines;
  if (setup.goalFeat === 'perfect-clear') return Math.max(forLines, cellsToEmpty(round));
  const [piece, rows] = setup.goalFeat === 'four' ? (['I', 4] as const) : (['T', 1] as const);
  return mayCome(round, piece) ? Math.max(forLines, toClear(rows)) : Infinity;
}

export function piecesFor(cells: number): number {
  return Math.ceil(cells / CELLS_PER_PIECE);
}

/** Every row with a block must be filled, and further whole rows until the pieces come out even. */
function cellsToEmpty({ stack, garbageLeft }: Round): number {
  const cells = sum(stack.filter((row) => row !== EMPTY_ROW).map(gapsIn));
  if (garbageLeft) return cells;
  if (cells % 2) return Infinity;
  if (!cells) return 2 * WIDTH;
  return cells % CELLS_PER_PIECE ? cells + WIDTH : cells;
}

function mayCome({ setup, piece, hold, upcoming }: Round, type: string): boolean {
  return !isClosed(setup) || piece!.type === type || hold === type || upcoming.includes(type);
}

function gapsIn(row: string): number {
  let gaps = 0;
  for (let x = 0; x < WIDTH; x++) if (row[x] === '.') gaps++;
  return gaps;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
