import { isTimed, type Action, type ModeName } from '@tetris-elements/engine';
import type { Reading } from './bindings.js';
import type { SettingChanges } from './settings.js';
import type { GameState } from './state.js';

export type Command =
  | { readonly type: 'pause' | 'resume' | 'abort' | 'exit' | 'open' | 'save' | 'undo' | 'hint' }
  /** The running round is played with help, such as a bot's, and enters no score list. */
  | { readonly type: 'assist' }
  /** With `again`, a new round follows `state.again` in place of the settings. */
  | { readonly type: 'start'; readonly countdown?: boolean; readonly again?: boolean }
  /** With `ask`, a long round only pauses, and a second restart confirms. */
  | {
      readonly type: 'restart';
      readonly countdown?: boolean;
      readonly again?: boolean;
      readonly ask?: boolean;
    }
  /** An action is held while any source holds it. */
  | { readonly type: 'press' | 'release'; readonly action: Action; readonly source?: string | number }
  /** `round` is what `tetris-save` gave. It is validated, so it may come from anywhere. */
  | { readonly type: 'load'; readonly round: unknown }
  | { readonly type: 'configure'; readonly settings: SettingChanges }
  | { readonly type: 'read'; readonly topic: Reading };

/** What a player's Start sends: a timed mode begins with a countdown, unless they have turned that off. */
export function playerStart(state: GameState): Command {
  return { type: 'start', ...(state.loaded ? countdownFor(state.mode, state) : newRoundIn(state)) };
}

/** What a player's Restart sends. It may be pressed by accident, so it asks before a long round is lost. */
export function playerRestart(state: GameState): Command {
  return { type: 'restart', ask: true, ...newRoundIn(state) };
}

function newRoundIn(state: GameState): { countdown?: true; again?: true } {
  const { again, settings } = state;
  return { ...(again && { again: true }), ...countdownFor((again ?? settings).mode, state) };
}

function countdownFor(mode: ModeName, { settings }: GameState): { countdown?: true } {
  return settings.countdown && isTimed(mode) ? { countdown: true } : {};
}
