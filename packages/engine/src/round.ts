import type { Action } from './inputs.js';
import type { Log } from './log.js';
import { MODES, type Mode, type ModeName } from './modes.js';
import type { Cell, Piece, PieceType } from './pieces.js';
import { RULE_SETS, type Repeat, type RuleSet, type RulesName } from './rules.js';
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
  readonly pieceLimit: number | null;
  readonly repeat: Repeat | null;
  /** Whether the result may enter a score list. */
  readonly ranked: boolean;
}

export const END_REASONS = ['top-out', 'goal', 'time', 'piece-limit'] as const;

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

  /** The held directions. The last one counts. */
  readonly directions: readonly ('left' | 'right')[];
  readonly repeat: Repeat | null;
  readonly repeatAt: number | null;
  readonly softDropping: boolean;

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
  /** Present when the rules reward more than the number of lines, and the piece did something. */
  readonly feat?: Clear;
}

export type Happening =
  | { readonly type: 'action'; readonly action: Action; readonly applied: boolean }
  | { readonly type: 'lock'; readonly lock: Lock }
  | { readonly type: 'over'; readonly outcome: Outcome };

/** What the engine answers: the round afterwards, and what happened on the way. */
export interface Step {
  readonly round: Round;
  readonly happenings: readonly Happening[];
}

/** A step in the making. The engine changes this private copy, never the round that it was given. */
export interface Draft {
  readonly round: { -readonly [Field in keyof Round]: Round[Field] };
  readonly happenings: Happening[];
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
export function nextOf(round: Round): PieceType[] {
  return [...round.upcoming.slice(0, rulesOf(round).previews)] as PieceType[];
}

/** The lines that win the round. A puzzle's goal replaces the mode's. */
export function goalOf(setup: Pick<Setup, 'mode' | 'goalLines'>): number | null {
  return setup.goalLines ?? MODES[setup.mode].goalLines;
}
