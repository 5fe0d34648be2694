import type { Action } from '../inputs.js';
import type { Cell } from '../pieces.js';
import type { Spin } from '../spins.js';

/** A place where the piece can lock. The same cells with another spin are another placement. */
export interface Placement {
  readonly cells: readonly Cell[];
  readonly spin: Spin | null;
  /** Whether it is for the piece that hold brings. */
  readonly hold: boolean;
  /** The fewest taps, from the hold to the hard drop. A soft drop is one row, and no time passes. */
  readonly actions: readonly Action[];
}
