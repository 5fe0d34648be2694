import type { RoundFields } from './round-fields.js';

/**
 * Each change to how a round plays raises this number, and the older revisions stay playable.
 * Revision 2 added closed puzzles. Revision 3 lets a piece slip into a gap while a direction is held, and limits
 * upward kicks. Revision 4 added `goalFeat`.
 */
export const RULES_REVISION = 4;

export interface WithRevision {
  /** The revision of the rules. A stored setup without one has revision 1. */
  readonly revision?: number;
}

export function revisionOf(setup: WithRevision): number {
  return setup.revision ?? 1;
}

/** A closed puzzle deals its queue and nothing else. */
export function isClosed(setup: WithRevision & Pick<RoundFields, 'queue' | 'pieceLimit'>): boolean {
  return setup.pieceLimit !== null && setup.queue.length >= setup.pieceLimit && revisionOf(setup) >= 2;
}

export function entersGapsWhileHeld(setup: WithRevision): boolean {
  return revisionOf(setup) >= 3;
}

export function countsUpwardKicks(setup: WithRevision): boolean {
  return revisionOf(setup) >= 3;
}
