import type { Action } from './inputs.js';
import type { Cell, PieceType } from './pieces.js';
import type { Outcome, Round } from './round.js';
import type { Clear } from './scoring.js';
import type { Stack } from './stack.js';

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
