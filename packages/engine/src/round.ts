import type { GoalFeat } from './goals.js';
import type { Repeat, SoftDrop } from './handling.js';
import type { Action } from './inputs.js';
import type { Log } from './log.js';
import { MODES, type Mode, type ModeName } from './modes.js';
import type { Cell, Piece, PieceType } from './pieces.js';
import { shuffled } from './random.js';
import { isClosed } from './revisions.js';
import { previewsOf, RULE_SETS, type RuleSet, type RulesName } from './rules.js';
import type { Clear } from './scoring.js';
import type { Stack } from './stack.js';
import type { Spin } from './turning.js';

/** Everything that decides how a round begins. */
export interface Setup {
  /** Of the rules. A setup without one is revision 1. */
  readonly revision?: number;
  readonly rules: RulesName;
  readonly mode: ModeName;
  readonly startLevel: number;
  /** The first random state. */
  readonly seed: number;
  /** Piece letters that are dealt before the bag. */
  readonly queue: string;
  readonly startBoard: Stack;
  readonly goalLines: number | null;
  readonly goalFeat?: GoalFeat | null;
  readonly pieceLimit: number | null;
  readonly repeat: Repeat | null;
  /** In a match against the built-in bot, its level. The engine only keeps it: the rival's moves are inputs. */
  readonly opponent?: number | null;
  /** Whether the result may enter a score list, unless it is assisted. */
  readonly ranked: boolean;
  /** Set once the player has had help, such as undo. */
  readonly assisted?: boolean;
}

/** `knockout` is a match won because the other side has topped out or resigned. */
export const END_REASONS = ['top-out', 'goal', 'time', 'piece-limit', 'knockout', 'resigned'] as const;

export interface Outcome {
  readonly won: boolean;
  readonly reason: (typeof END_REASONS)[number];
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
  readonly lastClearWasDifficult: boolean;
  /** What the piece's last movement counts as. */
  readonly spin: Spin | null;

  readonly fallAt: number | null;
  /** Set on landing, and kept until the piece falls: stepping off a ledge and back wins no time. */
  readonly lockAt: number | null;
  readonly lockRestarts: number;
  readonly lowestRow: number;
  readonly upwardKicks: number;
  /** By how many rows kicks have lifted the piece. Falling those again earns nothing. */
  readonly lifted: number;

  /** The held directions. The last one counts. */
  readonly directions: readonly ('left' | 'right')[];
  readonly repeat: Repeat | null;
  readonly repeatAt: number | null;
  /** Whether the piece goes in the held direction the moment that there is room. */
  readonly leaning: boolean;
  /** Null is the speed of the rules. */
  readonly softDrop: SoftDrop | null;
  readonly softDropping: boolean;

  /** The other side of a match. It has no log and no rival of its own. */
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

export interface Lock {
  readonly piece: { readonly type: PieceType; readonly cells: readonly Cell[] };
  /** The y of each cleared row, top first. */
  readonly rows: readonly number[];
  readonly lines: number;
  readonly points: number;
  /** The rows that it would send to an opponent. */
  readonly attack: number;
  /** Present in a match when rows of garbage have risen after it: how many. */
  readonly risen?: number;
  /** Present when the rules reward more than the number of lines, and the piece did something. */
  readonly feat?: Clear;
}

/** The round around a lock, since one step may hold several. */
export interface LockScene {
  readonly at: number;
  readonly before: Stack;
  readonly after: Stack;
  /** The round's, after the lock. */
  readonly score: number;
  readonly lines: number;
}

export type Happening =
  | { readonly type: 'action'; readonly action: Action; readonly applied: boolean }
  | { readonly type: 'lock'; readonly lock: Lock; readonly scene: LockScene }
  /** Rows that were left after cancelling have gone to the rival, or have come from there. */
  | { readonly type: 'attack'; readonly rows: number; readonly incoming: boolean }
  | { readonly type: 'over'; readonly outcome: Outcome };

/** What the engine answers: the round afterwards, and what happened on the way. */
export interface Step {
  readonly round: Round;
  readonly happenings: readonly Happening[];
}

/** A step in the making. The engine changes this private copy, never the round that it was given. */
export interface Draft {
  readonly round: DraftRound;
  readonly happenings: Happening[];
  /** On the draft of a match's rival, that of the player. */
  readonly player?: Draft;
}

export type DraftRound = { -readonly [Field in Exclude<keyof Round, 'rival'>]: Round[Field] } & {
  rival: DraftRound | null;
};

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
  const needsNextBag = round.upcoming.length < count && !isClosed(round.setup);
  const nextBag = needsNextBag ? shuffled(rulesOf(round).bag, round.random).letters : '';
  return [...(round.upcoming + nextBag).slice(0, count)] as PieceType[];
}

/** The same round, marked as one in which the player has had help. */
export function assisted(round: Round): Round {
  return { ...round, setup: { ...round.setup, assisted: true } };
}
