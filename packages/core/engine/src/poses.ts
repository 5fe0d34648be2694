// A pose is a piece's spin, orientation, row and column packed into one number, like the digits of a clock.
// The search for routes uses it as an index, and so makes no object for the thousands of poses that it tries.
import {
  ORIENTATIONS,
  PIECE_TYPES,
  shapeOf,
  type Orientation,
  type Piece,
  type PieceType,
} from './pieces.js';
import { COLUMNS, LEFT_MARGIN, ROWS, TOP_MARGIN } from './room.js';
import type { Spin } from './turning.js';

const SPINS = [null, 'mini', 'full'] as const;

const PER_ORIENTATION = ROWS * COLUMNS;
const PER_SPIN = ORIENTATIONS.length * PER_ORIENTATION;

/** How many there are. */
export const POSES = SPINS.length * PER_SPIN;

export function poseOf(spin: Spin | null, orientation: Orientation, column: number, row: number): number {
  const forSpin = spin ? SPINS.indexOf(spin) * PER_SPIN : 0;
  return forSpin + orientation * PER_ORIENTATION + row * COLUMNS + column;
}

export function spinIn(pose: number): Spin | null {
  return SPINS[Math.trunc(pose / PER_SPIN)] ?? null;
}

export function orientationIn(pose: number): Orientation {
  return Math.trunc((pose % PER_SPIN) / PER_ORIENTATION) as Orientation;
}

export function rowIn(pose: number): number {
  return Math.trunc((pose % PER_ORIENTATION) / COLUMNS);
}

export function columnIn(pose: number): number {
  return pose % COLUMNS;
}

export function pieceAt(type: PieceType, orientation: Orientation, column: number, row: number): Piece {
  return { type, orientation, x: column - LEFT_MARGIN, y: row - TOP_MARGIN };
}

/** Like `poseOf`, but the same for all poses that cover the same cells, as those of an I upside down do. */
export function placeOf(
  type: PieceType,
  spin: Spin | null,
  orientation: Orientation,
  column: number,
  row: number,
): number {
  const twin = TWINS[type]![orientation]!;
  return poseOf(spin, twin.orientation, column + twin.dx, row + twin.dy);
}

const TWINS = Object.fromEntries(
  PIECE_TYPES.map((type) => [type, ORIENTATIONS.map((orientation) => twinOf(type, orientation))]),
);

/** The first orientation with the same outline, and how far its square lies off when it covers the same cells. */
function twinOf(type: PieceType, own: Orientation): { orientation: Orientation; dx: number; dy: number } {
  const orientation = ORIENTATIONS.find((other) => outlineOf(type, other) === outlineOf(type, own))!;
  const [ownX, ownY] = shapeOf(type, own)[0]!;
  const [twinX, twinY] = shapeOf(type, orientation)[0]!;
  return { orientation, dx: ownX - twinX, dy: ownY - twinY };
}

function outlineOf(type: PieceType, orientation: Orientation): string {
  const shape = shapeOf(type, orientation);
  const [firstX, firstY] = shape[0]!;
  return shape.map(([x, y]) => [x - firstX, y - firstY]).join();
}
