import { WIDTH } from '@tetris-elements/engine';
import type { Cell } from '@tetris-elements/protocol';

/** Whether a piece would lie on free cells of a state's board, or above it, if it were moved by this offset. */
export function fitsAt(board: readonly string[], piece: readonly Cell[], [right, down]: Cell): boolean {
  const isFree = (x: number, y: number): boolean => (y < 0 ? x >= 0 && x < WIDTH : board[y]?.[x] === '.');
  return piece.every(([x, y]) => isFree(x + right, y + down));
}

/** How many rows a piece has yet to fall. The state has a ghost only if the player has turned it on. */
export function rowsToFall(board: readonly string[], piece: readonly Cell[]): number {
  let rows = 0;
  while (fitsAt(board, piece, [0, rows + 1])) rows++;
  return rows;
}
