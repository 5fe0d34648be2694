import type { Orientation, Piece } from './pieces.js';
import { fits, isFilled, type Stack } from './stack.js';

export type Spin = 'mini' | 'full';

type Kicks = readonly (readonly [right: number, up: number])[];

// The SRS tests for turning right from 0, R, 2 and L. Turning back uses the same offsets, negated.
// prettier-ignore
const KICKS: readonly Kicks[] = [
  [[0, 0], [-1, 0], [-1,  1], [0, -2], [-1, -2]],
  [[0, 0], [ 1, 0], [ 1, -1], [0,  2], [ 1,  2]],
  [[0, 0], [ 1, 0], [ 1,  1], [0, -2], [ 1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0,  2], [-1,  2]],
];
// prettier-ignore
const I_KICKS: readonly Kicks[] = [
  [[0, 0], [-2, 0], [ 1, 0], [-2, -1], [ 1,  2]],
  [[0, 0], [-1, 0], [ 2, 0], [-1,  2], [ 2, -1]],
  [[0, 0], [ 2, 0], [-1, 0], [ 2,  1], [-1, -2]],
  [[0, 0], [ 1, 0], [-2, 0], [ 1, -2], [-2,  1]],
];

export interface Turn {
  readonly piece: Piece;
  /** Which of the five tests fitted, counted from 1. */
  readonly kick: number;
  /** What the turn counts as if the piece locks where it is. */
  readonly spin: Spin | null;
}

/** Turns a piece to the right (1) or left (-1) by the Super Rotation System. Null if nothing fits. */
export function turned(stack: Stack, from: Piece, direction: 1 | -1): Turn | null {
  const orientation = ((from.orientation + direction) & 3) as Orientation;
  const kicks = (from.type === 'I' ? I_KICKS : KICKS)[direction > 0 ? from.orientation : orientation]!;
  let kick = 0;
  for (const [right, up] of kicks) {
    kick++;
    const piece = { type: from.type, orientation, x: from.x + right * direction, y: from.y - up * direction };
    if (fits(stack, piece)) return { piece, kick, spin: spinOf(stack, piece, kick) };
  }
  return null;
}

// Clockwise from the top left, so corners n and n + 1 flank the point of a T in orientation n.
// prettier-ignore
const CORNERS = [[0, 0], [2, 0], [2, 2], [0, 2]] as const;

/** What a turn that ended here with this kick counts as. */
export function spinOf(stack: Stack, piece: Piece, kick: number): Spin | null {
  if (piece.type !== 'T') return null;
  const filled = CORNERS.map(([x, y]) => isFilled(stack, piece.x + x, piece.y + y));
  if (filled.filter(Boolean).length < 3) return null;
  const pointIsFlanked = filled[piece.orientation] && filled[(piece.orientation + 1) & 3];
  return pointIsFlanked || kick === 5 ? 'full' : 'mini';
}
