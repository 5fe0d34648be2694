import { HEIGHT, WIDTH, type Cell, type PieceType, type Spin } from '@tetris-elements/engine';
import { hasRow, heightOf, raised, rowsBelow, type Columns, type Rows } from './columns.js';
import { SHAPES, type BoxTurn, type Shape } from './shapes.js';

const FIELD = rowsBelow(HEIGHT);

// A lane is a piece in one orientation and one column. For each lane, these hold the `Rows` where the piece's box
// fits, where it gets to, and where it gets to by a turn. So all heights of a lane are worked on at once.
const free = new Int32Array(4 * WIDTH);
const reached = new Int32Array(4 * WIDTH);
const turnedInto = new Int32Array(4 * WIDTH);

function laneOf(orientation: number, x: number): number {
  return orientation * WIDTH + x;
}

/**
 * Calls `land` for each place of a piece that is yet to enter. It is many times quicker than the engine's `placements`,
 * as it finds no routes and supposes that the piece gets anywhere above the stack. That will do for looking ahead.
 *
 * @param tucks Whether the rules let a piece be turned and slid under an overhang.
 */
export function forEachLanding(
  columns: Columns,
  type: PieceType,
  tucks: boolean,
  land: (shape: Shape, x: number, y: number, spin: Spin | null) => void,
): void {
  const shapes = SHAPES[type]!;
  dropFromAbove(columns, shapes);
  let mayGetFurther = tucks && columns.some(hasCoveredCell);
  while (mayGetFurther) mayGetFurther = spread(shapes);

  shapes.forEach((shape, orientation) => {
    if (shape.isTwin) return;
    const hasTwin = shapes[orientation + 2]?.isTwin;
    for (let x = 0; x + shape.width <= WIDTH; x++) {
      const lane = laneOf(orientation, x);
      const byTwin = hasTwin ? reached[laneOf(orientation + 2, x)]! : 0;
      const withRoomBelow = free[lane]! << 1;
      let resting = (reached[lane]! | byTwin) & ~withRoomBelow;
      while (resting) {
        const y = heightOf(resting) - 1;
        const maySpin = type === 'T' && hasRow(turnedInto[lane]!, y);
        land(shape, x, y, maySpin ? spinAt(columns, orientation, x, y) : null);
        resting &= rowsBelow(y);
      }
    }
  });
}

function hasCoveredCell(column: Rows): boolean {
  return column !== rowsBelow(heightOf(column));
}

/** Begins anew: the piece reaches each row above the highest one in which it is blocked. */
function dropFromAbove(columns: Columns, shapes: readonly Shape[]): void {
  free.fill(0);
  reached.fill(0);
  turnedInto.fill(0);
  shapes.forEach(({ cells, width }, orientation) => {
    for (let x = 0; x + width <= WIDTH; x++) {
      // A block that a cell would meet rules out the row that lies as far below it as the cell is up in its box.
      let blocked = 0;
      for (const cell of cells) blocked |= columns[x + cell[0]]! >> cell[1];
      free[laneOf(orientation, x)] = FIELD & ~blocked;
      reached[laneOf(orientation, x)] = FIELD & ~rowsBelow(heightOf(blocked));
    }
  });
}

/** Lets the piece slide and turn once from everywhere that it has reached. Answers whether that led further. */
function spread(shapes: readonly Shape[]): boolean {
  let news: Rows = 0;
  shapes.forEach(({ turns, width }, orientation) => {
    for (let x = 0; x + width <= WIDTH; x++) {
      const lane = laneOf(orientation, x);
      if (x > 0) news |= enter(lane - 1, reached[lane]!);
      if (x + width < WIDTH) news |= enter(lane + 1, reached[lane]!);
      for (const turn of turns) news |= turnFrom(x, reached[lane]!, turn);
    }
  });
  return news !== 0;
}

/** Each row takes the first kick that fits there. Gives the rows that are new, in whichever lane. */
function turnFrom(x: number, rows: Rows, { to, kicks }: BoxTurn): Rows {
  let news: Rows = 0;
  let unturned = rows;
  for (const kick of kicks) {
    const toX = x + kick[0];
    if (toX < 0 || toX >= WIDTH) continue;
    const lane = laneOf(to, toX);
    const fitting = raised(unturned, kick[1]) & free[lane]!;
    turnedInto[lane]! |= fitting;
    news |= enter(lane, fitting);
    unturned &= ~raised(fitting, -kick[1]);
  }
  return news;
}

/** The piece comes into a lane at these rows, where it fits, and sinks from there. Gives the rows that are new. */
function enter(lane: number, rows: Rows): Rows {
  const unseen = free[lane]! & ~reached[lane]!;
  let news: Rows = 0;
  for (let sinking = rows & unseen; sinking; sinking = (sinking >> 1) & unseen) news |= sinking;
  reached[lane]! |= news;
  return news;
}

/** The corners around a T's middle, from its box, for each orientation. The first two flank its point. */
// prettier-ignore
const T_CORNERS: readonly (readonly Cell[])[] = [
  [[0, 1], [2, 1], [0, -1], [2, -1]],
  [[1, 0], [1, 2], [-1, 0], [-1, 2]],
  [[0, 0], [2, 0], [0, 2], [2, 2]],
  [[0, 0], [0, 2], [2, 0], [2, 2]],
];

function spinAt(columns: Columns, orientation: number, x: number, y: number): Spin | null {
  const filled = T_CORNERS[orientation]!.map(([dx, dy]) => isFilled(columns, x + dx, y + dy));
  if (filled.filter(Boolean).length < 3) return null;
  return filled[0] && filled[1] ? 'full' : 'mini';
}

/** Walls and floor count as filled. */
function isFilled(columns: Columns, x: number, y: number): boolean {
  return x < 0 || x >= WIDTH || y < 0 || hasRow(columns[x]!, y);
}
