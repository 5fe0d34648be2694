// What a page implements to keep the scores itself. docs/app/scores.md describes it.
import type { ModeName, RulesName, Variant } from '@tetris-elements/engine';
import type { Replay } from '@tetris-elements/formats';

/** Says which top 20 is meant. It is plain JSON. */
export interface ScoreListInfo {
  /** It differs for each list, such as `bib/marathon`. It can contain any character. */
  readonly name: string;
  readonly rules: RulesName;
  readonly mode: ModeName;
  /** The page's changes to the rule set, as options of `startRound`. */
  readonly variant: Variant | null;
  /** The name of the challenge. For `daily` and `weekly` it names the day or the week in which the round began. */
  readonly challenge: string | null;
  /** It is true for a list of times. */
  readonly lowestWins: boolean;
}

/** A row of a list. */
export interface ListedScore {
  readonly id: string;
  /** It is empty until the player has given one. */
  readonly name: string;
  /** Points, the milliseconds of a race, or the level that was beaten in a match. */
  readonly value: number;
  /** When the round ended, in milliseconds since 1970. */
  readonly at: number;
  /** False hides the row's Watch button. */
  readonly hasReplay?: boolean;
}

/** A result as the game hands it to the store. It is plain JSON. */
export interface SubmittedScore extends Omit<ListedScore, 'hasReplay'> {
  /** Only the computer that played the round knows it. Never list it. */
  readonly secret: string;
  /** It is null for a round that was too long for a replay. */
  readonly replay: Replay | null;
}

/** `refused` is a sentence for the player. */
export type PutAnswer = { readonly stored: true } | { readonly refused: string };

/** The page's own place for scores and their replays. Each `signal` aborts when the game has stopped waiting. */
export interface ScoreStore {
  /** Names this store on every visit, for example by its URL. A waiting result is sent only to a store with the same id. */
  readonly id: string;
  /** Gives at least the best 20 scores, in any order. */
  list(list: ScoreListInfo, signal: AbortSignal): Promise<readonly ListedScore[]>;
  /**
   * Adds a score. If the store has that `id` already, it changes only the name, and only if the `secret` is the same.
   * An error or any other answer counts as a failure, and the score is sent again later.
   */
  put(list: ScoreListInfo, score: SubmittedScore, signal: AbortSignal): Promise<PutAnswer>;
  /** Gives the replay of a score. Without this method, the list offers no replays. */
  replay?(list: ScoreListInfo, id: string, signal: AbortSignal): Promise<unknown>;
}
