import type { Move } from '@tetris-elements/engine';

/** When the piece after `count` locks came into play. Past the last lock, that is the end. */
function startOfPiece(moves: readonly Move[], count: number): number {
  return count <= 0 ? 0 : (moves[count - 1]?.at ?? Infinity);
}

/** The time that lies `pieces` locks from `locked`. */
export function timeOfStep(moves: readonly Move[], locked: number, pieces: number): number {
  let count = locked + pieces;
  // A script can lock several pieces in one millisecond, and a step back must get past them all.
  while (pieces < 0 && count > 0 && startOfPiece(moves, count) === startOfPiece(moves, locked)) count--;
  return startOfPiece(moves, count);
}

/** How many locks come before the next finesse fault; after the last fault, before the first. -1 without any. */
export function nextFault(moves: readonly Move[], locked: number): number {
  const isFault = ({ fault, at }: Move, index: number): boolean =>
    fault !== null && at > startOfPiece(moves, index);
  const later = moves.findIndex((move, index) => index > locked && isFault(move, index));
  return later < 0 ? moves.findIndex(isFault) : later;
}
