import { ACTIONS } from '@tetris-elements/engine';
import { actionForKey, type GameState } from '@tetris-elements/protocol';

/** Whether a key moves, turns, holds or drops the piece, so that a player may still be pressing it as a round ends. */
export function isPieceKey({ settings }: GameState, { code }: KeyboardEvent): boolean {
  return (ACTIONS as readonly unknown[]).includes(actionForKey(settings.keys, code));
}
