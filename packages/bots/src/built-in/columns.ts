import { HEIGHT, WIDTH } from '@tetris-elements/engine';

/**
 * A field as the search keeps it: a number for each column, with a bit for each block. Bit 0 is the floor's row, so y
 * counts upward here. A whole column is then tested or measured in one step.
 */
export type Columns = Int32Array;

export function columnsOf(board: readonly string[]): Columns {
  return new Int32Array(WIDTH).map((_, x) =>
    board.reduce((column, row, y) => (row[x] === '.' ? column : column | (1 << (HEIGHT - 1 - y))), 0),
  );
}

export function heightOf(column: number): number {
  return 32 - Math.clz32(column);
}

/** The bits of all rows below a height. */
export function below(height: number): number {
  return (1 << height) - 1;
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Removes the full rows, and answers how many there were. */
export function clearRows(columns: Columns): number {
  let full = ~0;
  for (let x = 0; x < WIDTH; x++) full &= columns[x]!;
  const count = countBits(full);
  while (full) {
    const kept = below(heightOf(full) - 1);
    for (let x = 0; x < WIDTH; x++) columns[x] = (columns[x]! & kept) | ((columns[x]! >> 1) & ~kept);
    full &= kept;
  }
  return count;
}

export function copyInto(target: Columns, source: Columns): void {
  // Quicker than `set` for ten numbers.
  for (let x = 0; x < WIDTH; x++) target[x] = source[x]!;
}
