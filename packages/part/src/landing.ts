import { isFilled } from '@tetris-elements/engine/stack';
import type { Cell } from '@tetris-elements/protocol';

/** How many rows a piece has yet to fall. The state has a ghost only if the player has turned it on. */
export function rowsToFall(board: readonly string[], piece: readonly Cell[]): number {
  let rows = 0;
  while (!piece.some(([x, y]) => isFilled(board, x, y + rows + 1))) rows++;
  return rows;
}
