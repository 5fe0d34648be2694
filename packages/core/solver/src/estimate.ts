// Lower bounds on the work that a position has left. They must never be too high, or a solution would be missed.
import {
  bagOf,
  bitRowsOf,
  countBits,
  FULL_ROW,
  goalOf,
  hasOwnGoal,
  isClosed,
  WIDTH,
  type BitRows,
  type Round,
} from '@tetris-elements/engine';

const CELLS_PER_PIECE = 4;

/** The rows of a stack, inverted, so that a bit is set for each empty cell. */
type Gaps = BitRows;

/** At least this many more cells must be placed to win. It is Infinity if a win is impossible. */
export function cellsNeeded(round: Round): number {
  const { setup, lines, garbageLeft } = round;
  const goal = goalOf(setup);
  if (goal === null && !hasOwnGoal(setup)) return garbageLeft || Infinity;
  const rows = Math.max(0, (goal ?? 0) - lines);
  const feat = round.featDone ? null : setup.goalFeat;
  if (feat === 'four' && !isPieceAvailable(round, 'I')) return Infinity;
  if (feat === 't-spin' && !isPieceAvailable(round, 'T')) return Infinity;
  const rowsInAll = Math.max(rows, feat === 'four' ? 4 : 1);
  // Garbage that is yet to rise has one gap a row.
  if (garbageLeft) return rowsInAll;
  const gaps = bitRowsOf(round.stack).map((row) => FULL_ROW & ~row);
  return Math.max(cellsToClear(gaps, rowsInAll), feat === 'perfect-clear' ? cellsToEmpty(gaps) : 0);
}

export function piecesFor(cells: number): number {
  return Math.ceil(cells / CELLS_PER_PIECE);
}

function isPieceAvailable({ setup, piece, hold, upcoming }: Round, type: string): boolean {
  const isInBag = !isClosed(setup) && bagOf(setup).includes(type);
  return isInBag || piece!.type === type || hold === type || upcoming.includes(type);
}

/** The fullest rows need the fewest cells. */
function cellsToClear(gaps: Gaps, rows: number): number {
  if (rows < gaps.length) return cellsIn(gaps.toSorted((a, b) => countBits(a) - countBits(b)).slice(0, rows));
  if (rows > gaps.length) return cellsIn(gaps) + WIDTH * (rows - gaps.length);
  return cellsIn(gaps) + (fitsWholePieces(gaps) ? 0 : 1);
}

/** Every row with a block must be filled, and further whole rows until the cells are a multiple of four. */
function cellsToEmpty(gaps: Gaps): number {
  const cells = cellsIn(gaps.filter((row) => countBits(row) < WIDTH));
  // Pieces and rows both have an even number of cells.
  if (cells % 2) return Infinity;
  if (cells % CELLS_PER_PIECE) return cells + WIDTH;
  const hasEmptyRow = cells < cellsIn(gaps);
  const maySuffice = cells > 0 && (hasEmptyRow || fitsWholePieces(gaps));
  return maySuffice ? cells : cells + 2 * WIDTH;
}

/** Whether whole pieces could fill the gaps. A piece can span two columns only in a row where both are empty. */
function fitsWholePieces(gaps: Gaps): boolean {
  // This has a bit for each column that is empty in the same row as the column on its right.
  const passages = gaps.reduce((open, row) => open | (row & (row >> 1)), 0);
  let cells = 0;
  for (let x = 0; x < WIDTH; x++) {
    for (const row of gaps) cells += (row >> x) & 1;
    if (!((passages >> x) & 1) && cells % CELLS_PER_PIECE) return false;
  }
  return true;
}

function cellsIn(gaps: Gaps): number {
  return gaps.reduce((cells, row) => cells + countBits(row), 0);
}
