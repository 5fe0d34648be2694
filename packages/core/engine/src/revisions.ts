import type { Setup } from './setup.js';

/**
 * Each change to how a round plays raises this, and the older revisions stay playable.
 * 1 is the first. 2 closes puzzles. 3 lets a held piece slip into gaps, and ends stalling by kicks.
 * 4 lets a puzzle ask for a feat.
 */
export const RULES_REVISION = 4;

export function revisionOf(setup: Setup): number {
  return setup.revision ?? 1;
}

/** A closed puzzle deals its queue and nothing else. */
export function isClosed(setup: Setup): boolean {
  return setup.pieceLimit !== null && setup.queue.length >= setup.pieceLimit && revisionOf(setup) >= 2;
}

export function slipsIntoGaps(setup: Setup): boolean {
  return revisionOf(setup) >= 3;
}

export function countsUpwardKicks(setup: Setup): boolean {
  return revisionOf(setup) >= 3;
}
