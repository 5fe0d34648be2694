import { ACTIONS } from '@tetris-elements/engine';
import {
  playerRestart,
  playerStart,
  type Action,
  type Command,
  type GameState,
  type KeyAction,
  type Reading,
} from '@tetris-elements/protocol';

export function movesPiece(action: KeyAction): action is Action {
  return (ACTIONS as readonly string[]).includes(action);
}

/** The command for a key or a gamepad button that has been pressed. Outside a round, `pause` starts one. */
export function commandFor(action: KeyAction, state: GameState, source: string): Command {
  if (movesPiece(action)) return { type: 'press', action, source };
  if (action === 'undo' || action === 'hint') return { type: action };
  if (action === 'restart') return playerRestart(state);
  if (action !== 'pause') return { type: 'read', topic: action.slice('read-'.length) as Reading };
  if (state.status === 'playing') return { type: 'pause' };
  return state.status === 'paused' ? { type: 'resume' } : playerStart(state);
}
