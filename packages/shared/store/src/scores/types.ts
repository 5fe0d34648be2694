import type { Translator } from '@tetris-elements/i18n';
import type { StoreReason } from '../store-error.js';

/** Names one list of scores. It is stored with a pending score, so its field names are fixed. */
export interface ScoreList {
  readonly database: string;
  readonly name: string;
  /** It is true for a list of times. */
  readonly lowestWins?: boolean;
  /** Whether the most recent results are stored as well, however good they are. */
  readonly keepsHistory?: boolean;
}

/** The result of one round, whether or not it has entered the list. */
export interface PastRound {
  /** Points or milliseconds. */
  readonly value: number;
  /** Milliseconds since 1970. */
  readonly at: number;
}

export interface NewScore extends PastRound {
  /** A unique id of the result, so that two tabs don't both store it. */
  readonly token?: string;
  readonly replay?: unknown;
}

export interface Score extends Omit<NewScore, 'replay'> {
  readonly id: number;
  readonly name: string;
  readonly hasReplay: boolean;
}

/** A result for a top 20, which the player can name. It sends `change` when a field has changed. */
export interface ScoreEntry extends EventTarget {
  /** The `token` of its score, which is known before that is stored. */
  readonly token: string;
  /** When the round ended, in milliseconds since 1970. */
  readonly at: number;
  /** Counted from 1. It is undefined unless the result is known to be in the list. */
  readonly place: number | undefined;
  /** The name as the player has typed it. */
  readonly name: string;
  /** Until the player types, the last name that was given on this computer. It is stored only if they take it. */
  readonly suggestedName: string;
  /** Whether it has a name field. */
  readonly takesName: boolean;
  /** Whether the result is in the list or on its way there, and the player has not confirmed a name. */
  readonly asksForName: boolean;
  /** Whether the player has confirmed this name and it is stored. */
  readonly confirmed: boolean;
  /** Why this computer has not stored the result or its name. */
  readonly failure?: StoreReason;
  /** Whether the result is on its way to a list elsewhere, which cannot show it yet. */
  readonly isUnsent?: boolean;
  /** What the player is told about a list that is not on this computer. */
  notice?(t: Translator): EntryNotice;
  rename(name: string, confirm?: boolean): Promise<void>;
  /** Says that the player has left the name field behind, with or without confirming it. */
  finish?(): void;
  /** Tries again what has failed. */
  retry(): Promise<void>;
  /** Removes the result, for example when the player undoes the last move of a lost round. */
  withdraw(): Promise<void>;
}

export interface EntryNotice {
  readonly nameLabel: string;
  readonly text?: string;
  readonly isProblem?: boolean;
  /** If given, a button with this text calls `retry`. */
  readonly retryLabel?: string;
}

/** One top 20, on this computer or in a page's score store. */
export interface TopList {
  /** The list on this computer, which has the recent rounds in either case. */
  readonly local: ScoreList;
  /** It differs for each list of a database, and for each store. */
  readonly key: string;
  /** It rises when the list has to be read again although the database has not changed. */
  readonly version?: number;
  /** The entry that the player can still name, although its round is not shown any more. */
  readonly latest: ScoreEntry | undefined;
  /** Best first; of two equal results the earlier. */
  read(): Promise<Score[]>;
  /** The replay is not validated. It is undefined if the score has been deleted. */
  readReplay(score: Score): Promise<unknown>;
  /** Stores the result of a round. With `canUndo` it may be withdrawn soon. */
  enter(value: number, replay?: unknown, canUndo?: boolean): ScoreEntry;
  /** Deletes what this computer has of every list. */
  clear(): Promise<void>;
  /** Reads the list again after a failure. */
  refresh?(): void;
}
