import type { Round, Setup } from '@tetris-elements/engine';
import type { Coordinator, GameState } from '@tetris-elements/protocol';
import type { RoundRunner } from './round-runner.js';

/** `index.ts` adds `bot` to this interface, so that the game has the type of a bot without importing it. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface BotTypes {}

export type Bot = BotTypes extends { bot: infer Type } ? Type : object;

export type HintResult = Pick<GameState, 'hint' | 'outlook'>;

export type FindHint = (round: Round, previews: number, signal: AbortSignal) => Promise<HintResult>;

/** What the extras need of a game. */
export interface ExtrasHost extends Coordinator {
  readonly challenge: string | null;
  readonly opponentBot: Bot | null;
  batch(work?: () => void): void;
}

/** Plays the other side of each match in one game. */
export interface Opponent {
  /**
   * The game calls this after each change, before it publishes the state.
   *
   * @param isPressOrRelease Whether the change is such a command of the player. The opponent then moves in a later task.
   */
  update(isPressOrRelease: boolean): void;
}

/** What a game needs for its attribute `challenge`. */
export interface Challenges {
  /** Resolves `daily` and `weekly`. */
  nameOf(challenge: string): string;
  setupOf(name: string): Partial<Setup>;
  /** Names the attributes that a challenge ignores, if there are any. */
  conflictIn(attributes: Record<string, unknown>): string | undefined;
  /** The answer to `save` and `load`. */
  readonly refusal: CommandError;
  followDate(game: ExtrasHost, signal: AbortSignal): void;
}

export interface CommandError {
  readonly type: 'error';
  readonly code: string;
  readonly message: string;
}

/** Hints, the computer opponent and challenges. The game does not import their code, so that it can be small without them. */
export interface Extras {
  readonly findHint: FindHint;
  createOpponent(game: ExtrasHost, runner: RoundRunner): Opponent;
  readonly challenges: Challenges;
}

/** Null until `TetrisGame.useExtras` has been called, which `tetris-elements/basic` does not do. */
export let extras: Extras | null = null;

export function setExtras(given: Extras): void {
  extras ??= given;
}

/** The error for a request that needs the extras, in a game without them. */
export function missingEntryError(request: 'A hint' | 'A match' | 'A challenge'): CommandError {
  return {
    type: 'error',
    code: 'missing-entry',
    message: `${request} needs the entry tetris-elements/game or tetris-elements. Import one of them as well.`,
  };
}
