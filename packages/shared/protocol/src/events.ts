import type { Action, Lock, ModeName, Outcome, RulesName, Stats, Variant } from '@tetris-elements/engine';
import type { Replay, SavedRound } from '@tetris-elements/formats';
import type { Reading } from './bindings.js';
import type { Command } from './commands.js';
import type { GameState } from './state.js';

export interface RoundResult extends Outcome {
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly elapsed: number;
  readonly rules: RulesName;
  readonly mode: ModeName;
  /** How the round's rules differed from the rule set. */
  readonly variant: Variant | null;
  /** The name of the challenge in which the round was begun. */
  readonly challenge: string | null;
  /** The level of the built-in bot, in a match against it. */
  readonly opponent?: number;
  readonly ranked: boolean;
  /** How many have locked. */
  readonly pieces: number;
  readonly stats: Stats;
  /** Whether the player has had help, such as undo. Such a round is not ranked. */
  readonly assisted: boolean;
  /** Whether the round is the one that the page's attributes describe. A loaded one may not be. */
  readonly matchesPage: boolean;
}

export interface SaveRequest {
  readonly round: SavedRound;
  /** Aborts when the game has stopped waiting. */
  readonly signal: AbortSignal;
  /** Accepts the save and stops the event. Call it while the event is being handled. */
  respondWith(stored: PromiseLike<unknown>): void;
}

/** `reason` is `timeout`, `no-responder`, or the `reason`, else the `message`, of the responder's error. */
export type SaveOutcome = { readonly ok: true } | { readonly ok: false; readonly reason: string };

/** The `detail` of each event that a game sends. */
export interface GameEventDetails {
  'tetris-state': GameState;
  'tetris-action': { readonly action: Action; readonly applied: boolean };
  'tetris-lock': Lock;
  /** Rows that were left after cancelling have gone to the opponent, or have come from there. */
  'tetris-attack': { readonly rows: number; readonly incoming: boolean };
  'tetris-over': RoundResult;
  'tetris-exit': null;
  'tetris-save': SaveRequest;
  'tetris-saved': SaveOutcome;
  'tetris-read': { readonly topic: Reading };
  'tetris-error': { readonly code: string; readonly message: string };
}

export type GameEventMap = { [Type in keyof GameEventDetails]: CustomEvent<GameEventDetails[Type]> };

declare global {
  // The events bubble, so any element, the document and the window can listen for them.
  interface GlobalEventHandlersEventMap extends GameEventMap {
    'tetris-command': CustomEvent<Command>;
    /** Enter was pressed outside play. It doesn't bubble, and cancelling it prevents the game's own reaction. */
    'tetris-enter': Event;
    'tetris-watch': CustomEvent<{ readonly replay: Replay }>;
  }
}
