import type { Action } from '@tetris-elements/protocol';

export interface Point {
  readonly x: number;
  readonly y: number;
  /** In milliseconds. */
  readonly time: number;
}

/** A tap moves at most this many pixels, and lasts at most this many milliseconds. */
const TAP_DISTANCE = 10;
const TAP_TIME = 600;

/** A flick covers this many cells within its last milliseconds, at this many pixels a millisecond. */
const FLICK_CELLS = 1.5;
const FLICK_TIME = 120;
const FLICK_SPEED = 0.55;

/** One stroke of a pointer, from down to up, read as actions. It uses no DOM. */
export class Stroke {
  private recentPoints: Point[];
  /** The pixels travelled that have not yet made a whole cell. */
  private readonly rest = { x: 0, y: 0 };
  private hasMoved = false;

  constructor(
    private readonly start: Point,
    private readonly cellSize: number,
  ) {
    this.recentPoints = [start];
  }

  /** A step for each cell's width that the pointer has travelled. */
  moveTo(point: Point): Action[] {
    const { rest, start, cellSize } = this;
    const last = this.recentPoints.at(-1)!;
    const [dx, dy] = [point.x - last.x, point.y - last.y];
    this.recentPoints = [...this.recentPoints.filter(({ time }) => point.time - time <= FLICK_TIME), point];
    // A thumb moves in an arc, and its drift must not shift a piece that is on its way down.
    if (Math.abs(dy) <= 2 * Math.abs(dx)) rest.x += dx;
    if (Math.abs(dx) <= 2 * Math.abs(dy)) rest.y = Math.max(0, rest.y + dy);
    const [columns, rows] = [Math.trunc(rest.x / cellSize), Math.trunc(rest.y / cellSize)];
    rest.x -= columns * cellSize;
    rest.y -= rows * cellSize;
    this.hasMoved ||=
      columns !== 0 || rows !== 0 || Math.hypot(point.x - start.x, point.y - start.y) > TAP_DISTANCE;
    return [
      ...Array<Action>(Math.abs(columns)).fill(columns < 0 ? 'left' : 'right'),
      ...Array<Action>(rows).fill('soft-drop'),
    ];
  }

  /** What the stroke was, if it ends at its last point. */
  get kind(): 'tap' | 'flick' | 'drag' {
    const [from, to] = [this.recentPoints[0]!, this.recentPoints.at(-1)!];
    if (!this.hasMoved) return to.time - this.start.time <= TAP_TIME ? 'tap' : 'drag';
    const needed = Math.max(
      FLICK_CELLS * this.cellSize,
      FLICK_SPEED * (to.time - from.time),
      Math.abs(to.x - from.x),
    );
    return to.y - from.y >= needed ? 'flick' : 'drag';
  }
}
