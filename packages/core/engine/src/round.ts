import type { Repeat, SoftDrop } from './handling.js';
import type { Direction } from './inputs.js';
import type { Log } from './log.js';
import { MODES, type Mode } from './modes.js';
import type { Piece, PieceType } from './pieces.js';
import { shuffled } from './random.js';
import { isClosed } from './revisions.js';
import { previewsOf, RULE_SETS, type RuleSet } from './rules.js';
import type { Setup } from './setup.js';
import type { Spin } from './spins.js';
import type { Stack } from './stack.js';
import { bagOf } from './variant.js';

export interface Outcome {
  readonly won: boolean;
  /** `knockout` is a match that is won because the other side has topped out or resigned. */
  readonly reason: 'top-out' | 'goal' | 'time' | 'piece-limit' | 'knockout' | 'resigned';
}

/** A round at one moment, as plain data. Times are milliseconds since its start. */
export interface Round {
  readonly setup: Setup;
  readonly elapsed: number;
  readonly outcome: Outcome | null;

  readonly stack: Stack;
  /** Null once the round is over. */
  readonly piece: Piece | null;
  readonly hold: PieceType | null;
  readonly holdUsed: boolean;
  /** Piece letters in the order in which they will come. */
  readonly upcoming: string;
  /** The state from which the next bag is shuffled. */
  readonly random: number;

  readonly score: number;
  readonly lines: number;
  readonly lockedPieces: number;
  /** The rows of garbage that are still to be cleared, on the field and below it. */
  readonly garbageLeft: number;
  /** Whether the setup's `goalFeat` has been achieved. */
  readonly featDone: boolean;
  /** How many pieces in a row have cleared lines. */
  readonly streak: number;
  /** Whether the last clear was four rows or a T-spin. */
  readonly lastClearWasDifficult: boolean;
  /** The spin that counts if the piece locks without moving again. */
  readonly spin: Spin | null;

  /** When the piece next falls a row. */
  readonly fallAt: number | null;
  /** When the piece locks. It stays set until the piece falls, so moving off a ledge and back gains no time. */
  readonly lockAt: number | null;
  readonly lockRestarts: number;
  /** The lowest row that the piece has reached. Reaching a lower one resets `lockRestarts`. */
  readonly lowestRow: number;
  readonly upwardKicks: number;
  /** By how many rows kicks have lifted the piece. A soft drop through those rows scores no points. */
  readonly lifted: number;

  /** The held directions. The last one counts. */
  readonly directions: readonly Direction[];
  readonly repeat: Repeat | null;
  readonly repeatAt: number | null;
  /** Whether the piece moves in the held direction as soon as it fits there. */
  readonly leaning: boolean;
  /** Null means the default speed of the rules. */
  readonly softDrop: SoftDrop | null;
  readonly softDropping: boolean;

  /** The other side of a match. It has no log and no `rival` of its own. */
  readonly rival: Round | null;
  /** A digit for each row of garbage that waits to rise, oldest first: the column of its gap. */
  readonly waiting: string;
  /** How many rows the other side has sent in all, and how many of them have risen. */
  readonly received: number;
  readonly risen: number;

  /** Null if the round has outgrown `LOG_LIMIT`. */
  readonly log: Log | null;
  /** The time of the log's last entry, or 0 without one. */
  readonly loggedAt: number;
}

export function rulesOf(round: Round): RuleSet {
  return RULE_SETS[round.setup.rules];
}

export function modeOf(round: Round): Mode {
  return MODES[round.setup.mode];
}

export function levelOf(round: Round): number {
  return round.setup.startLevel + Math.floor(round.lines / rulesOf(round).linesPerLevel);
}

/** The pieces that the player may see coming. */
export function nextOf(round: Round, previews?: number): PieceType[] {
  const count = previewsOf(round.setup.rules, previews);
  const supply = { setup: round.setup, upcoming: round.upcoming, random: round.random };
  refill(supply, count);
  return [...supply.upcoming.slice(0, count)] as PieceType[];
}

/** Adds shuffled bags to `upcoming` until it has this many pieces. A closed puzzle gets none. */
export function refill(supply: { setup: Setup; upcoming: string; random: number }, count: number): void {
  while (supply.upcoming.length < count && !isClosed(supply.setup)) {
    const { letters, state } = shuffled(bagOf(supply.setup), supply.random);
    supply.upcoming += letters;
    supply.random = state;
  }
}

/** The same round, marked as one in which the player has had help. */
export function assisted(round: Round): Round {
  return { ...round, setup: { ...round.setup, assisted: true } };
}
