import type { Spin } from './spins.js';

/** What a locking piece achieved. */
export interface Clear {
  readonly lines: number;
  readonly spin: Spin | null;
  /** A difficult clear that follows a difficult clear. */
  readonly backToBack: boolean;
  /** 1 for the second clear in a row, and so on. */
  readonly combo: number;
  /** No block is left. */
  readonly perfect: boolean;
}

/** A clear is difficult if it has four rows or comes from a T-spin. */
export function isDifficult(lines: number, spin: Spin | null): boolean {
  return lines === 4 || (lines > 0 && spin !== null);
}

/** The n-th row of one clear gives n × 10. */
export function bibPoints({ lines }: Clear): number {
  return 5 * lines * (lines + 1);
}

const POINTS_BY_LINES = {
  plain: [0, 100, 300, 500, 800],
  // Three full rows fill both corners beside the point, so there is no mini with three lines.
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
  perfect: [0, 800, 1200, 1800, 2000],
};

export function modernPoints({ lines, spin, backToBack, combo, perfect }: Clear, level: number): number {
  const base = POINTS_BY_LINES[spin ?? 'plain'][lines]! * (backToBack ? 1.5 : 1);
  const forPerfect = backToBack && lines === 4 ? 3200 : POINTS_BY_LINES.perfect[lines]!;
  return (base + 50 * combo + (perfect ? forPerfect : 0)) * level;
}
