import type { Fault } from '@tetris-elements/bot/public-bots';
import type { Replay } from '@tetris-elements/formats';
import type { Contest, Stage } from './contest.js';

/** One bot's result in one round. The fields of this type and the next are stored, so their names are fixed. */
export interface BotResult {
  /** The index of the bot in its contest. */
  readonly entrant: number;
  /** It has reached the goal, lasted to the piece limit in `survival`, or won the match. */
  readonly won: boolean;
  /** Its match has reached the piece limit. */
  readonly drawn: boolean;
  readonly pieces: number;
  readonly lines: number;
  readonly score: number;
  /** The rows that have reached the other side of a match. */
  readonly sent: number;
  readonly fault: Fault | null;
  /** The end of what it has printed, if it has failed. */
  readonly output: string;
}

/** A round that has been played, as plain data. In a match, the first result is that of the replay's large field. */
export interface RoundRecord {
  readonly round: number;
  /** Only in a knockout. */
  readonly stage?: Stage | undefined;
  /** In the qualifying: the level of the built-in opponent, which has no result of its own. */
  readonly level?: number | undefined;
  readonly performances: readonly BotResult[];
  readonly replay: Replay | null;
}

/** What has been played of a contest, as plain data. */
export interface Results extends Pick<Contest, 'discipline' | 'format' | 'rounds'> {
  readonly names: readonly string[];
  /** For each bot, the indexes of the others with the same code, as `equalCodeOf` gives them. */
  readonly equalCode?: readonly (readonly number[])[] | undefined;
  /** In the order of the schedule. */
  readonly records: readonly RoundRecord[];
}
