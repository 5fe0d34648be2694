import type { Cell } from '@tetris-elements/protocol';

/** How many rows a piece has yet to fall. The state has a ghost only if the player has turned it on. */
export function rowsToFall(board: readonly string[], piece: readonly Cell[]): number {
  const isFree = (x: number, y: number): boolean => y < 0 || board[y]?.[x] === '.';
  let rows = 0;
  while (piece.every(([x, y]) => isFree(x, y + rows + 1))) rows++;
  return rows;
}
