// Lower bounds on the work that a position has left. They must never be too high, or a solution would be missed.
import { goalOf, hasOwnGoal, isClosed, WIDTH, type Round } from '@tetris-elements/engine';

const CELLS_PER_PIECE = 4;

/** A number for each row of a stack, with a bit for each empty cell. */
type Gaps = readonly number[];

/** At least this many more cells must be placed to win. Infinity if no number will do. */
export function cellsNeeded(round: Round): number {
  const { setup, lines, garbageLeft } = round;
  const goal = goalOf(setup);
  if (goal === null && !hasOwnGoal(setup)) return garbageLeft || Infinity;
  const rows = Math.max(0, (goal ?? 0) - lines);
  const feat = round.featDone ? null : setup.goalFeat;
  if (feat === 'four' && !mayCome(round, 'I')) return Infinity;
  if (feat === 't-spin' && !mayCome(round, 'T')) return Infinity;
  const rowsInAll = Math.max(rows, feat === 'four' ? 4 : 1);
  // Garbage that is yet to rise has one gap a row.
  if (garbageLeft) return rowsInAll;
  const gaps = round.stack.map(gapsIn);
  return Math.max(cellsToClear(gaps, rowsInAll), feat === 'perfect-clear' ? cellsToEmpty(gaps) : 0);
}

export function piecesFor(cells: number): number {
  return Math.ceil(cells / CELLS_PER_PIECE);
}

function mayCome({ setup, piece, hold, upcoming }: Round, type: string): boolean {
  return !isClosed(setup) || piece!.type === type || hold === type || upcoming.includes(type);
}

/** The fullest rows are the cheapest. */
function cellsToClear(gaps: Gaps, rows: number): number {
  if (rows < gaps.length) return cellsIn(gaps.toSorted((a, b) => bitsIn(a) - bitsIn(b)).slice(0, rows));
  if (rows > gaps.length) return cellsIn(gaps) + WIDTH * (rows - gaps.length);
  return cellsIn(gaps) + (comesOutEven(gaps) ? 0 : 1);
}

/** Every row with a block must be filled, and further whole rows until the pieces come out even. */
function cellsToEmpty(gaps: Gaps): number {
  const cells = cellsIn(gaps.filter((row) => bitsIn(row) < WIDTH));
  // Pieces and rows both have an even number of cells.
  if (cells % 2) return Infinity;
  if (cells % CELLS_PER_PIECE) return cells + WIDTH;
  const hasEmptyRow = cells < cellsIn(gaps);
  const mayDo = cells > 0 && (hasEmptyRow || comesOutEven(gaps));
  return mayDo ? cells : cells + 2 * WIDTH;
}

/** Whether whole pieces could fill the gaps. None reaches across two columns that are nowhere empty side by side. */
function comesOutEven(gaps: Gaps): boolean {
  // A bit for each column that is somewhere empty together with the one on its right.
  const passages = gaps.reduce((open, row) => open | (row & (row >> 1)), 0);
  let cells = 0;
  for (let x = 0; x < WIDTH; x++) {
    for (const row of gaps) cells += (row >> x) & 1;
    if (!((passages >> x) & 1) && cells % CELLS_PER_PIECE) return false;
  }
  return true;
}

function gapsIn(row: string): number {
  let gaps = 0;
  for (let x = 0; x < WIDTH; x++) if (row[x] === '.') gaps |= 1 << x;
  return gaps;
}

function cellsIn(gaps: Gaps): number {
  return gaps.reduce((cells, row) => cells + bitsIn(row), 0);
}

function bitsIn(row: number): number {
  let bits = 0;
  // `rest & (rest - 1)` is `rest` without its lowest bit.
  for (let rest = row; rest; rest &= rest - 1) bits++;
  return bits;
}
