// Lower bounds on the work that a position has left. They must never be too high, or a solution would be missed.
// They hold when rows clear in between, because a block never leaves its column or the other blocks of its row.
import {
  bagOf,
  countBits,
  firstColumn,
  FULL_ROW,
  goalOf,
  hasOwnGoal,
  isClosed,
  WIDTH,
  type BitRows,
  type Round,
} from '@tetris-elements/engine';

export const CELLS_PER_PIECE = 4;

/** Five pieces fill two rows. So after one number of cells that can empty the field, the next is this much higher. */
const TWO_ROWS = 2 * WIDTH;

/** At least this many more cells must be placed to win the round, if its stack is `rows`. It is Infinity if a win is impossible. */
export function cellsNeeded(round: Round, rows: BitRows): number {
  const { setup } = round;
  if (goalOf(setup) === null && !hasOwnGoal(setup)) return round.garbageLeft || Infinity;
  const feat = openFeatOf(round);
  if (feat === 'four' && !isPieceAvailable(round, 'I')) return Infinity;
  if (feat === 't-spin' && !isPieceAvailable(round, 'T')) return Infinity;
  const lines = linesNeeded(round);
  // Garbage that is yet to rise has one gap a row.
  if (hasGarbage(round)) return lines;
  return Math.max(cellsToClear(rows, lines), feat === 'perfect-clear' ? cellsToEmpty(rows) : 0);
}

export function piecesFor(cells: number): number {
  return Math.ceil(cells / CELLS_PER_PIECE);
}

/**
 * If a win within so many pieces must fill the bottom rows exactly, with no cell above them, this is their number.
 * Otherwise it is null.
 */
export function heightToFill(round: Round, rows: BitRows, pieces: number): number | null {
  // An empty row within the stack may be filled or left empty.
  if (hasGarbage(round) || rows.includes(0)) return null;
  const cells = pieces * CELLS_PER_PIECE;
  if (openFeatOf(round) === 'perfect-clear') {
    const least = cellsToEmpty(rows);
    return cells < least + TWO_ROWS ? (least + blocksIn(rows)) / WIDTH : null;
  }
  const lines = linesNeeded(round);
  return lines >= rows.length && cells + blocksIn(rows) === lines * WIDTH ? lines : null;
}

export function blocksIn(rows: BitRows): number {
  let blocks = 0;
  for (const row of rows) blocks += countBits(row);
  return blocks;
}

/** The feat that the round still asks for. */
export function openFeatOf({ featDone, setup }: Round): Round['setup']['goalFeat'] {
  return featDone ? null : setup.goalFeat;
}

function hasGarbage({ garbageLeft, waiting }: Round): boolean {
  return garbageLeft > 0 || waiting !== '';
}

function linesNeeded(round: Round): number {
  return Math.max((goalOf(round.setup) ?? 0) - round.lines, openFeatOf(round) === 'four' ? 4 : 1);
}

function isPieceAvailable({ setup, piece, hold, upcoming }: Round, type: string): boolean {
  if (piece!.type === type || hold === type || upcoming.includes(type)) return true;
  return !isClosed(setup) && bagOf(setup).includes(type);
}

/** The fullest rows need the fewest cells. */
function cellsToClear(rows: BitRows, lines: number): number {
  if (lines < rows.length) return lines * WIDTH - blocksInFullest(rows, lines);
  const cells = lines * WIDTH - blocksIn(rows);
  return lines > rows.length || fitsWholePieces(rows) ? cells : cells + 1;
}

/** This takes the rows with nine blocks, then those with eight, and so on, which is faster than sorting them. */
function blocksInFullest(rows: BitRows, count: number): number {
  let sum = 0;
  for (let blocks = WIDTH; blocks > 0; blocks--) {
    for (const row of rows) {
      if (countBits(row) !== blocks) continue;
      sum += blocks;
      if (--count === 0) return sum;
    }
  }
  return sum;
}

/** Every row with a block must be filled, and further whole rows until the cells are a multiple of four. */
function cellsToEmpty(rows: BitRows): number {
  let cells = 0;
  for (const row of rows) if (row) cells += WIDTH - countBits(row);
  // Pieces and rows both have an even number of cells.
  if (cells % 2) return Infinity;
  if (cells % CELLS_PER_PIECE) return cells + WIDTH;
  return cells > 0 && (rows.includes(0) || fitsWholePieces(rows)) ? cells : cells + TWO_ROWS;
}

/** Whether whole pieces could fill the gaps. A piece can span two columns only in a row where both are empty. */
function fitsWholePieces(rows: BitRows): boolean {
  // This has a bit for each column that is in no row empty together with the column on its right.
  let borders = FULL_ROW;
  for (const row of rows) borders &= row | (row >> 1) | (1 << (WIDTH - 1));
  while (borders) {
    const upToBorder = (2 << firstColumn(borders)) - 1;
    let gaps = 0;
    for (const row of rows) gaps += countBits(~row & upToBorder);
    if (gaps % CELLS_PER_PIECE) return false;
    borders &= ~upToBorder;
  }
  return true;
}
