import { HEIGHT, WIDTH } from '@tetris-elements/engine';

/**
 * A set of rows as one number, with a bit for each. Bit 0 is the floor's row, so y counts upward here: 0b101 is the
 * bottom row and the third. `a & b` are the rows in both sets, `a | b` those in either, `a ^ b` those in only one, and
 * `~a` all others. `a << 1` moves each row one up, and `a >> 1` one down.
 */
export type Rows = number;

export const ALL_ROWS: Rows = ~0;

/** A field as the search keeps it: for each column, the `Rows` that have a block. One step then tests a whole column. */
export type Columns = Int32Array;

export function emptyColumns(): Columns {
  return new Int32Array(WIDTH);
}

export function columnsOf(board: readonly string[]): Columns {
  const columns = emptyColumns();
  board.forEach((text, fromTop) => {
    for (let x = 0; x < WIDTH; x++) if (text[x] !== '.') columns[x]! |= row(HEIGHT - 1 - fromTop);
  });
  return columns;
}

export function copyInto(target: Columns, source: Columns): void {
  // Quicker than `set` for ten numbers.
  for (let x = 0; x < WIDTH; x++) target[x] = source[x]!;
}

/** The set of just this row. */
export function row(y: number): Rows {
  return 1 << y;
}

export function rowsBelow(y: number): Rows {
  return row(y) - 1;
}

export function hasRow(rows: Rows, y: number): boolean {
  return (rows & row(y)) !== 0;
}

/** A negative number moves them down. */
export function raised(rows: Rows, by: number): Rows {
  return by < 0 ? rows >> -by : rows << by;
}

/** One more than the y of the highest row, and 0 for no rows. */
export function heightOf(rows: Rows): number {
  return 32 - Math.clz32(rows);
}

/** Counts all bits at once, in place of a loop: first within each pair of bits, then each four, then each byte. */
export function countRows(rows: Rows): number {
  const pairs = rows - ((rows >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  const bytes = (fours + (fours >>> 4)) & 0x0f0f0f0f;
  // The product has the sum of the four bytes in its highest.
  return Math.imul(bytes, 0x01010101) >>> 24;
}

export function fullRows(columns: Columns): Rows {
  let full = ALL_ROWS;
  for (let x = 0; x < WIDTH; x++) full &= columns[x]!;
  return full;
}

/** Removes the full rows, the highest first, and answers how many there were. */
export function clearRows(columns: Columns): number {
  let full = fullRows(columns);
  const count = countRows(full);
  while (full) {
    const staying = rowsBelow(heightOf(full) - 1);
    for (let x = 0; x < WIDTH; x++) columns[x] = (columns[x]! & staying) | ((columns[x]! >> 1) & ~staying);
    full &= staying;
  }
  return count;
}
