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
  /** How many rows of garbage have risen after it in a match. It is missing if none have. */
  readonly risen?: number;
  /** It is present if the rules count feats and the lock has scored points. */
  readonly feat?: Clear;
}

/** The state of the round at one lock. A step may contain several locks, but has only the last round. */
export interface LockScene {
  readonly at: number;
  readonly before: Stack;
  readonly after: Stack;
  /** The round's score and lines after the lock. */
  readonly score: number;
  readonly lines: number;
}

export type Happening =
  | { readonly type: 'action'; readonly action: Action; readonly applied: boolean }
  | { readonly type: 'lock'; readonly lock: Lock; readonly scene: LockScene }
  /** Rows that were left after cancelling have been sent to the opponent, or have come from the opponent. */
  | { readonly type: 'attack'; readonly rows: number; readonly incoming: boolean }
  | { readonly type: 'over'; readonly outcome: Outcome };

/** The result of an input or of passing time: the new round, and the events that led to it. */
export interface Step {
  readonly round: Round;
  readonly happenings: readonly Happening[];
}
