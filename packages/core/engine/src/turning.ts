import {
  orientationAfter,
  ORIENTATIONS,
  type Cell,
  type Orientation,
  type Piece,
  type PieceType,
} from './pieces.js';
import { spinOf, type Spin } from './spins.js';
import { fits, type Stack } from './stack.js';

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

// The tests for a half turn from 0, R, 2 and L.
// prettier-ignore
const HALF_TURN_KICKS: readonly Kicks[] = [
  [[0, 0], [ 0,  1]],
  [[0, 0], [ 1,  0]],
  [[0, 0], [ 0, -1]],
  [[0, 0], [-1,  0]],
];

/** The quarter turns to the right that each action makes. */
export const TURNS = { 'rotate-right': 1, 'rotate-left': -1, 'rotate-180': 2 } as const;
export type TurnAction = keyof typeof TURNS;
export type Quarters = (typeof TURNS)[TurnAction];

/** For each orientation, the offsets of each turn from there. */
function offsetsFrom(table: readonly Kicks[]): Record<'right' | 'left' | 'half', Cell[]>[] {
  return ORIENTATIONS.map((from) => ({
    right: table[from]!.map(([right, up]) => [right, -up]),
    left: table[orientationAfter(from, -1)]!.map(([right, up]) => [-right, up]),
    half: HALF_TURN_KICKS[from]!.map(([right, up]) => [right, -up]),
  }));
}

const OFFSETS = offsetsFrom(KICKS);
const I_OFFSETS = offsetsFrom(I_KICKS);

/** The offsets that a turn tries, in order, with y down as on the field. */
export function kicksOf(type: PieceType, from: Orientation, quarters: Quarters): readonly Cell[] {
  const offsets = (type === 'I' ? I_OFFSETS : OFFSETS)[from]!;
  if (quarters === 2) return offsets.half;
  return quarters === 1 ? offsets.right : offsets.left;
}

export interface Turn {
  readonly piece: Piece;
  /** Which of the kicks fitted, counted from 1. */
  readonly kick: number;
  /** The spin that counts if the piece locks where it is. */
  readonly spin: Spin | null;
}

/** Turns a piece to the right (1), left (-1) or half round (2) by the Super Rotation System. Returns null if no kick fits. */
export function turned(stack: Stack, from: Piece, quarters: Quarters): Turn | null {
  const orientation = orientationAfter(from.orientation, quarters);
  let kick = 0;
  for (const offset of kicksOf(from.type, from.orientation, quarters)) {
    kick++;
    const piece = { type: from.type, orientation, x: from.x + offset[0], y: from.y + offset[1] };
    if (fits(stack, piece)) return { piece, kick, spin: spinOf(stack, piece, kick) };
  }
  return null;
}
