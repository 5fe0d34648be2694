import type { Action } from '@tetris-elements/engine';
import type { Reading, SettingChanges } from './settings.js';

export type Command =
  | { readonly type: 'start' | 'pause' | 'resume' | 'abort' | 'exit' | 'open' | 'save' }
  /** An action is held while any source holds it. */
  | { readonly type: 'press' | 'release'; readonly action: Action; readonly source?: string | number }
  /** `round` is what `tetris-save` gave. It is validated, so it may come from anywhere. */
  | { readonly type: 'load'; readonly round: unknown }
  | { readonly type: 'configure'; readonly settings: SettingChanges }
  | { readonly type: 'read'; readonly topic: Reading };

/** Dispatch this from inside a game to command it. */
export function commandEvent(detail: Command): CustomEvent<Command> {
  return new CustomEvent('tetris-command', { detail, bubbles: true, composed: true });
}
