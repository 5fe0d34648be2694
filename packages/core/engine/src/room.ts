import { ORIENTATIONS, shapeOf, type PieceType } from './pieces.js';
import { HEIGHT, WIDTH, type Stack } from './stack.js';

// A piece's square may reach past the field, so columns and rows are counted from further out than x and y.
export const LEFT_MARGIN = 3;
export const TOP_MARGIN = 24;
export const COLUMNS = 16;
export const ROWS = TOP_MARGIN + HEIGHT + 4;

const FULL = ~0;
const WALLS = ~(((1 << WIDTH) - 1) << LEFT_MARGIN);

/** A number for each row, with a bit for each filled cell. Walls and floor count as filled. */
function fillBitRows(rows: Int32Array, stack: Stack): void {
  const floor = TOP_MARGIN + HEIGHT;
  rows.fill(WALLS, 0, floor).fill(FULL, floor);
  stack.forEach((text, index) => {
    for (let x = 0; x < WIDTH; x++) {
      if (text[x] !== '.') rows[floor - stack.length + index]! |= 1 << (x + LEFT_MARGIN);
    }
  });
}

/** Where one kind of piece fits on a stack, worked out for all columns of a row at once. */
export class Room {
  /** Four more than a square can start in, so that it never reads past the end. */
  private readonly filled = new Int32Array(ROWS + 4);
  /** By orientation and row, a bit for each column in which the piece fits. */
  private readonly free = new Int32Array(4 * ROWS);

  measure(stack: Stack, type: PieceType): void {
    const { filled, free } = this;
    fillBitRows(filled, stack);
    for (const orientation of ORIENTATIONS) {
      const shape = shapeOf(type, orientation);
      for (let row = 0; row < ROWS; row++) {
        // Each cell's row is shifted by the cell's x, so a block marks the square's column that it rules out.
        let blocked = 0;
        for (const cell of shape) blocked |= filled[row + cell[1]]! >> cell[0];
        free[orientation * ROWS + row] = ~blocked;
      }
    }
  }

  fits(orientation: number, column: number, row: number): boolean {
    return ((this.free[orientation * ROWS + row]! >> column) & 1) === 1;
  }
}
