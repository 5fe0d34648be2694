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

export function plainPoints({ lines }: Clear, linePoints: readonly number[]): number {
  return lines && linePoints[lines - 1]!;
}

const POINTS_BY_LINES = {
  // Three full rows fill both corners beside the point, so there is no mini with three lines.
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
  perfect: [0, 800, 1200, 1800, 2000],
};

export function modernPoints(clear: Clear, linePoints: readonly number[], level: number): number {
  const { lines, spin, backToBack, combo, perfect } = clear;
  const forLines = spin ? POINTS_BY_LINES[spin][lines]! : plainPoints(clear, linePoints);
  const base = backToBack ? Math.floor(forLines * 1.5) : forLines;
  const forPerfect = backToBack && lines === 4 ? 3200 : POINTS_BY_LINES.perfect[lines]!;
  return (base + 50 * combo + (perfect ? forPerfect : 0)) * level;
}
