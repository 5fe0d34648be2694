import { shapeOf, type Piece } from '../pieces.js';
import { HEIGHT, WIDTH, type Stack } from '../stack.js';

/**
 * A `Stack` with a number in place of each string, so that a search can test a whole row in one step. Bit x is set if
 * column x has a block. `a & b` gives the columns in both rows, `a | b` those in either, and `~a` all other columns.
 * `a << 1` moves each block one column to the right, and `a >> 1` one to the left.
 */
export type BitRows = readonly number[];

export const FULL_ROW = (1 << WIDTH) - 1;

// All rows are built with `push`. V8 stores the results of `map`, `filter` and `new Array` in different ways, and a
// function that gets a mix of them can lose its optimized code again and again.

export function bitRowsOf(stack: Stack): BitRows {
  const rows: number[] = [];
  for (const text of stack) {
    let row = 0;
    for (let x = 0; x < WIDTH; x++) if (text[x] !== '.') row |= 1 << x;
    rows.push(row);
  }
  return rows;
}

/** Adds the piece's blocks. Full rows stay. */
export function withPiece(before: BitRows, { type, orientation, x, y }: Piece): BitRows {
  const shape = shapeOf(type, orientation);
  const rows: number[] = [];
  for (let top = y + shape[0]![1]; top < HEIGHT - before.length; top++) rows.push(0);
  for (const row of before) rows.push(row);
  for (const cell of shape) rows[y + cell[1] - HEIGHT + rows.length]! |= 1 << (x + cell[0]);
  return rows;
}

export function countFullRows(rows: BitRows): number {
  let count = 0;
  for (const row of rows) if (row === FULL_ROW) count++;
  return count;
}

/** Removes the full rows, and the empty rows that are then at the top. */
export function withoutFullRows(before: BitRows): BitRows {
  const rows: number[] = [];
  for (const row of before) if (row !== FULL_ROW && (row || rows.length)) rows.push(row);
  return rows;
}

/** Counts the set bits of a row without a loop. It adds them up in groups of 2, then 4, 8 and 16 bits. */
export function countBits(row: number): number {
  const pairs = row - ((row >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const bytes = (fours + (fours >> 4)) & 0x0f0f;
  return (bytes + (bytes >> 8)) & 0x1f;
}

/** The x of the leftmost set bit. `row & -row` keeps only that bit. */
export function firstColumn(row: number): number {
  return 31 - Math.clz32(row & -row);
}
