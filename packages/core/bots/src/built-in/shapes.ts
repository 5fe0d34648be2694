import {
  kicksOf,
  orientationAfter,
  ORIENTATIONS,
  PIECE_TYPES,
  shapeOf,
  type Cell,
  type Orientation,
  type PieceType,
} from '@tetris-elements/engine';

/** A piece in one orientation. Its cells count from the bottom left of their own box, y up. */
export interface Shape {
  readonly cells: readonly Cell[];
  readonly width: number;
  /** Whether an earlier orientation covers the same cells. */
  readonly isTwin: boolean;
  /** To the right and to the left. */
  readonly turns: readonly BoxTurn[];
}

/** Where a quarter turn leads, and how the box moves with each kick, in order. */
export interface BoxTurn {
  readonly to: Orientation;
  readonly kicks: readonly Cell[];
}

/** The smallest box around the cells, and where it lies in the engine's square. */
function boxOf(type: PieceType, orientation: Orientation): { left: number; bottom: number; cells: Cell[] } {
  const shape = shapeOf(type, orientation);
  const left = Math.min(...shape.map(([x]) => x));
  const bottom = Math.max(...shape.map(([, y]) => y));
  return { left, bottom, cells: shape.map(([x, y]) => [x - left, bottom - y]) };
}

function shapeAt(type: PieceType, orientation: Orientation): Shape {
  const { cells } = boxOf(type, orientation);
  const earlier = ORIENTATIONS.slice(0, orientation);
  return {
    cells,
    width: Math.max(...cells.map(([x]) => x)) + 1,
    isTwin: earlier.some((other) => boxOf(type, other).cells.join() === cells.join()),
    turns: [turnOf(type, orientation, 1), turnOf(type, orientation, -1)],
  };
}

function turnOf(type: PieceType, from: Orientation, quarters: 1 | -1): BoxTurn {
  const to = orientationAfter(from, quarters);
  const before = boxOf(type, from);
  const after = boxOf(type, to);
  // The engine's kicks move the square, with y down.
  const ofBox = ([x, y]: Cell): Cell => [x + after.left - before.left, before.bottom - after.bottom - y];
  return { to, kicks: kicksOf(type, from, quarters).map(ofBox) };
}

/** For each piece, its four orientations. */
export const SHAPES = Object.fromEntries(
  PIECE_TYPES.map((type) => [type, ORIENTATIONS.map((orientation) => shapeAt(type, orientation))]),
);
