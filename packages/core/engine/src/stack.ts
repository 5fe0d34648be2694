import { shapeOf, shifted, defaultSpawnPosition, type Cell, type Piece, type PieceType } from './pieces.js';

export const WIDTH = 10;
export const HEIGHT = 20;
export const EMPTY_ROW = '..........';
const EMPTY_FIELD = [...Array<string>(HEIGHT).fill(EMPTY_ROW)];

/**
 * The locked blocks: the bottom rows of the field, top first, `.` for an empty cell.
 * It is as high as its highest block, so blocks above the visible field need no special case.
 */
export type Stack = readonly string[];

/** A stack with its rows as strings, or as the `BitRows` of a search. */
export type AnyStack = readonly (string | number)[];

/** Walls and floor count as filled. There is no ceiling. */
export function isFilled(stack: AnyStack, x: number, y: number): boolean {
  if (x < 0 || x >= WIDTH || y >= HEIGHT) return true;
  if (y < HEIGHT - stack.length) return false;
  const row = stack[y - HEIGHT + stack.length]!;
  return typeof row === 'string' ? row[x] !== '.' : ((row >> x) & 1) === 1;
}

export function fits(stack: Stack, piece: Piece, dx = 0, dy = 0): boolean {
  for (const cell of shapeOf(piece.type, piece.orientation)) {
    if (isFilled(stack, piece.x + dx + cell[0], piece.y + dy + cell[1])) return false;
  }
  return true;
}

export function isResting(stack: Stack, piece: Piece): boolean {
  return !fits(stack, piece, 0, 1);
}

const SPAWN_LIFTS = [0, -1, -2];

/** Where a new piece appears, or null if there is no room. */
export function spawnPosition(stack: Stack, type: PieceType): Piece | null {
  const usual = defaultSpawnPosition(type);
  const lift = SPAWN_LIFTS.find((dy) => fits(stack, usual, 0, dy));
  return lift === undefined ? null : shifted(usual, 0, lift);
}

/** Where a piece would land. */
export function dropped(stack: Stack, piece: Piece): Piece {
  // No piece is higher than four rows, so it is safe to skip to just above the highest block.
  let rows = Math.max(0, HEIGHT - stack.length - piece.y - 4);
  while (fits(stack, piece, 0, rows + 1)) rows++;
  return shifted(piece, 0, rows);
}

/** Adds a piece's cells, given in reading order, and removes the full rows. `cleared` holds their y. */
export function placed(
  stack: Stack,
  type: PieceType,
  cells: readonly Cell[],
): { stack: Stack; cleared: number[] } {
  const rows = stack.slice();
  while (HEIGHT - rows.length > cells[0]![1]) rows.unshift(EMPTY_ROW);
  const top = HEIGHT - rows.length;
  const cleared: number[] = [];
  for (const [x, y] of cells) {
    const before = rows[y - top]!;
    const after = before.slice(0, x) + type + before.slice(x + 1);
    rows[y - top] = after;
    if (!after.includes('.')) cleared.push(y);
  }
  return { stack: cleared.length ? trimmed(rows.filter((row) => row.includes('.'))) : rows, cleared };
}

/** Removes the empty rows above the highest block. */
export function trimmed(rows: readonly string[]): Stack {
  const top = rows.findIndex((row) => row !== EMPTY_ROW);
  return top < 0 ? [] : rows.slice(top);
}

/** How many empty cells have a block somewhere above them. */
export function holesIn(stack: Stack): number {
  let holes = 0;
  for (let x = 0; x < WIDTH; x++) {
    let covered = false;
    for (const row of stack) {
      if (row[x] !== '.') covered = true;
      else if (covered) holes++;
    }
  }
  return holes;
}

/** The 20 rows that a player sees, top first. */
export function visibleRows(stack: Stack): string[] {
  // Spreading gives an array without holes, which `JSON.stringify` writes faster.
  return [...EMPTY_FIELD.slice(stack.length), ...stack.slice(-HEIGHT)];
}
