import {
  HEIGHT,
  kicksOf,
  PIECE_TYPES,
  shapeOf,
  WIDTH,
  type Cell,
  type Orientation,
  type PieceType,
  type Spin,
} from '@tetris-elements/engine';
import { below, heightOf, type Columns } from './columns.js';

/** A piece in one orientation. Its cells count from the bottom left of their own box, y up. */
export interface Shape {
  readonly cells: readonly Cell[];
  readonly width: number;
  /** Whether an earlier orientation covers the same cells. */
  readonly isTwin: boolean;
  /** Where its quarter turns lead, and how the box moves with each kick, in order. */
  readonly turns: readonly { readonly to: number; readonly kicks: readonly Cell[] }[];
}

const ORIENTATIONS = [0, 1, 2, 3] as const;

function boxOf(type: PieceType, orientation: Orientation): { left: number; bottom: number; cells: Cell[] } {
  const shape = shapeOf(type, orientation);
  const left = Math.min(...shape.map(([x]) => x));
  const bottom = Math.max(...shape.map(([, y]) => y));
  return { left, bottom, cells: shape.map(([x, y]) => [x - left, bottom - y]) };
}

function shapesOf(type: PieceType): Shape[] {
  const boxes = ORIENTATIONS.map((orientation) => boxOf(type, orientation));
  return boxes.map(({ left, bottom, cells }, from) => ({
    cells,
    width: Math.max(...cells.map(([x]) => x)) + 1,
    isTwin: boxes.slice(0, from).some((earlier) => earlier.cells.join() === cells.join()),
    turns: ([1, -1] as const).map((quarters) => {
      const to = (from + quarters) & 3;
      const moved = ([x, y]: Cell): Cell => [x + boxes[to]!.left - left, bottom - boxes[to]!.bottom - y];
      return { to, kicks: kicksOf(type, from as Orientation, quarters).map(moved) };
    }),
  }));
}

const SHAPES = Object.fromEntries(PIECE_TYPES.map((type) => [type, shapesOf(type)]));

/** The corners around a T's middle, from its box, for each orientation. The first two flank its point. */
// prettier-ignore
const T_CORNERS: readonly (readonly Cell[])[] = [
  [[0, 1], [2, 1], [0, -1], [2, -1]],
  [[1, 0], [1, 2], [-1, 0], [-1, 2]],
  [[0, 0], [2, 0], [0, 2], [2, 2]],
  [[0, 0], [0, 2], [2, 0], [2, 2]],
];

// By orientation and column, a bit for each row: where the piece fits, gets to, and gets to by a turn.
const free = new Int32Array(4 * WIDTH);
const reached = new Int32Array(4 * WIDTH);
const turnedInto = new Int32Array(4 * WIDTH);

/**
 * Calls `land` for each place of a piece that is yet to enter. It is many times quicker than the engine's `placements`,
 * as it finds no routes and supposes that the piece gets anywhere above the stack. That will do for looking ahead.
 *
 * @param slips Whether the rules let a piece be turned and slid under an overhang.
 */
export function forEachLanding(
  columns: Columns,
  type: PieceType,
  slips: boolean,
  land: (shape: Shape, x: number, y: number, spin: Spin | null) => void,
): void {
  const shapes = SHAPES[type]!;
  dropFromAbove(columns, shapes);
  turnedInto.fill(0);
  const hasOverhang = columns.some((column) => column !== below(heightOf(column)));
  if (slips && hasOverhang) while (spread(shapes));

  shapes.forEach((shape, orientation) => {
    for (let x = 0; x + shape.width <= WIDTH && !shape.isTwin; x++) {
      const at = orientation * WIDTH + x;
      const ofTwin = shapes[orientation + 2]?.isTwin ? reached[at + 2 * WIDTH]! : 0;
      for (let resting = (reached[at]! | ofTwin) & ~(free[at]! << 1); resting;) {
        const y = heightOf(resting) - 1;
        const isTurned = type === 'T' && (turnedInto[at]! >> y) & 1;
        land(shape, x, y, isTurned ? spinAt(columns, orientation, x, y) : null);
        resting &= below(y);
      }
    }
  });
}

function dropFromAbove(columns: Columns, shapes: readonly Shape[]): void {
  free.fill(0);
  reached.fill(0);
  shapes.forEach(({ cells, width }, orientation) => {
    for (let x = 0; x + width <= WIDTH; x++) {
      let blocked = 0;
      for (const cell of cells) blocked |= columns[x + cell[0]]! >> cell[1];
      free[orientation * WIDTH + x] = ~blocked & below(HEIGHT);
      reached[orientation * WIDTH + x] = ~below(heightOf(blocked)) & below(HEIGHT);
    }
  });
}

/** Lets the piece slide, turn and sink once from everywhere that it has reached. Answers whether that led further. */
function spread(shapes: readonly Shape[]): boolean {
  let hasGrown = false;
  const reach = (at: number, rows: number): void => {
    for (
      let fresh = rows & free[at]! & ~reached[at]!;
      fresh;
      fresh = (fresh >> 1) & free[at]! & ~reached[at]!
    ) {
      reached[at]! |= fresh;
      hasGrown = true;
    }
  };
  shapes.forEach(({ turns, width }, orientation) => {
    for (let x = 0; x + width <= WIDTH; x++) {
      const at = orientation * WIDTH + x;
      if (x > 0) reach(at - 1, reached[at]!);
      if (x + width < WIDTH) reach(at + 1, reached[at]!);
      for (const { to, kicks } of turns) {
        let unturned = reached[at]!;
        for (const kick of kicks) {
          if (x + kick[0] < 0 || x + kick[0] >= WIDTH) continue;
          const target = to * WIDTH + x + kick[0];
          const fitting = raised(unturned, kick[1]) & free[target]!;
          turnedInto[target]! |= fitting;
          reach(target, fitting);
          unturned &= ~raised(fitting, -kick[1]);
        }
      }
    }
  });
  return hasGrown;
}

function raised(rows: number, by: number): number {
  return by < 0 ? rows >> -by : rows << by;
}

function spinAt(columns: Columns, orientation: number, x: number, y: number): Spin | null {
  const filled = T_CORNERS[orientation]!.map(([dx, dy]) =>
    y + dy < 0 ? 1 : ((columns[x + dx] ?? ~0) >> (y + dy)) & 1,
  );
  if (filled[0]! + filled[1]! + filled[2]! + filled[3]! < 3) return null;
  return filled[0] && filled[1] ? 'full' : 'mini';
}
