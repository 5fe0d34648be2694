import { ORIENTATIONS, shapeOf, type PieceType } from '../pieces.js';
import { HEIGHT } from '../stack.js';
import { FULL_ROW, type BitRows } from './bit-rows.js';

/** A piece's square may reach past the left wall, so bit `x + LEFT_MARGIN` stands for the position x. */
export const LEFT_MARGIN = 4;

/** The side of the largest square in which a piece turns. */
const SQUARE = 4;

/** Says where one type of piece fits on a stack, for all x of a row at once. */
export class CollisionMap {
  /** At this y and above it, the piece is clear of the stack and only the walls block it. */
  readonly top: number;
  /** For each y from `top` to the floor and each orientation, a bit for each x at which the piece fits. */
  private readonly free: number[] = [];

  constructor(rows: BitRows, type: PieceType) {
    this.top = HEIGHT - rows.length - SQUARE;
    const walls = ~(FULL_ROW << LEFT_MARGIN);
    const floor = ~0;
    const filled = [walls, walls, walls, walls];
    for (const row of rows) filled.push(walls | (row << LEFT_MARGIN));
    filled.push(floor, floor, floor, floor);

    const shapes = ORIENTATIONS.map((orientation) => shapeOf(type, orientation));
    for (let row = 0; row + SQUARE <= filled.length; row++) {
      for (const shape of shapes) {
        // Shifting a row by a cell's x marks each position at which that cell would hit a block.
        let blocked = 0;
        for (const cell of shape) blocked |= filled[row + cell[1]]! >> cell[0];
        this.free.push(~blocked);
      }
    }
  }

  /** The length of a table that has an entry for each `indexOf`. */
  get size(): number {
    return this.free.length;
  }

  indexOf(orientation: number, y: number): number {
    return (y > this.top ? (y - this.top) * 4 : 0) + orientation;
  }

  /** Returns a bit for each x at which the piece fits. */
  freeAt(orientation: number, y: number): number {
    return this.free[this.indexOf(orientation, y)]!;
  }

  fits(orientation: number, x: number, y: number): boolean {
    return ((this.freeAt(orientation, y) >> (x + LEFT_MARGIN)) & 1) === 1;
  }
}
