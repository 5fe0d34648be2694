// What the projector shows. It knows neither bots nor hand-ins: each source is turned into this first.
import type { Replay } from '@tetris-elements/formats';

export interface Show {
  readonly title: string;
  /** The rules and what decides, in a sentence. It gives no result away. */
  readonly description: string;
  /** In alphabetical order, which gives no result away. A `competitor` is an index into this list. */
  readonly names: readonly string[];
  /** In the order of showing. The podium follows the last. */
  readonly acts: readonly (Race | Duel)[];
  /** Best first. It is the table of the contest or tournament. */
  readonly places: readonly Place[];
}

/** All competitors play the same pieces side by side. */
export interface Race {
  readonly kind: 'race';
  readonly title: string;
  /** What makes a field lead while the race runs. */
  readonly lead: 'lines' | 'score' | 'pieces' | 'sent';
  /** They are shown in the order of the names, whatever their order is here. */
  readonly fields: readonly RaceField[];
  /** The standings that are shown once it has ended, best first. */
  readonly standings: readonly Place[];
  /** Those who go on to the duels. */
  readonly qualified?: readonly number[];
}

export interface RaceField {
  readonly competitor: number;
  /** Of a match, only the player's field is shown. It is null if nothing was recorded. */
  readonly replay: Replay | null;
  /** What is shown on the field once its round has ended, such as "104 pieces" or "Out of time". */
  readonly result: string;
  readonly won: boolean;
  /** Its place in this race alone. It is left out where the race is only a part of what counts. */
  readonly place?: number | null;
}

/** Two sides meet in a series of matches. */
export interface Duel {
  readonly kind: 'duel';
  readonly title: string;
  /** Its place in a knockout. Without it, the duel is one of a contest in which every pair has played. */
  readonly stage?: 'quarter-final' | 'semi-final' | 'third-place' | 'final';
  /** Competitors with equal results stand on one side together. */
  readonly sides: readonly [readonly number[], readonly number[]];
  readonly matches: readonly DuelMatch[];
  /** The side that has won the series, or null for a draw. */
  readonly winner: 0 | 1 | null;
  /** Why it has won, if the count of matches doesn't say so. */
  readonly reason?: string;
}

export interface DuelMatch {
  readonly replay: Replay | null;
  /** The side that is the replay's player. The other is its opponent. */
  readonly player: 0 | 1;
  readonly winner: 0 | 1 | null;
  /** Says why a bot has failed, if that has decided the match. */
  readonly note?: string;
}

export interface Place {
  readonly competitor: number;
  /** Equal results share it. Null for one who has no result. */
  readonly place: number | null;
  /** The figure that explains the place, as text. */
  readonly result: string;
}
