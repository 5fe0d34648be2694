import { holesIn, WIDTH } from '@tetris-elements/engine';

/** Rows of ten letters, top first, with `.` for an empty cell. */
type Board = readonly string[];

/** How high each of the ten columns is, from the left. */
export function heights(board: Board): number[] {
  return [...Array(WIDTH)].map((_, x) => {
    const top = checked(board).findIndex((row) => row[x] !== '.');
    return top < 0 ? 0 : board.length - top;
  });
}

/** How many empty cells have a block somewhere above them. */
export function holes(board: Board): number {
  return holesIn(checked(board));
}

/** The steps between neighbouring columns, added up. A flat stack has 0. */
export function roughness(board: Board): number {
  const columns = heights(board);
  return columns.slice(1).reduce((sum, height, x) => sum + Math.abs(height - columns[x]!), 0);
}

/** Beginners often pass the placement instead of its board. */
function checked(board: Board): Board {
  if (!Array.isArray(board)) throw new TypeError('A measure takes a board, such as placement.board.');
  return board;
}
