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
