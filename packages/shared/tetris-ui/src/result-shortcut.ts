import { actionForKey, type GameState } from '@tetris-elements/protocol';

/** Returns what a key does while a round's result shows. The player's keys for restart and undo still work there. */
export function resultShortcut(
  { keyboard, settings, undoable }: GameState,
  code: string,
  { restart, undo }: Record<'restart' | 'undo', () => void>,
): (() => void) | undefined {
  const action = keyboard === 'off' ? undefined : actionForKey(settings.keys, code);
  if (action === 'restart') return restart;
  return action === 'undo' && undoable ? undo : undefined;
}
