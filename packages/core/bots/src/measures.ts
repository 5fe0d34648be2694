import { holesIn, trimmed, WIDTH } from '@tetris-elements/engine';

/** Rows of ten letters, top first, with `.` for an empty cell. */
type Board = readonly string[];

/** How high each of the ten columns is, from the left. */
export function heights(board: Board): number[] {
  const rows = stackOf(board);
  const columns: number[] = [];
  for (let x = 0; x < WIDTH; x++) {
    let top = 0;
    while (top < rows.length && rows[top]![x] === '.') top++;
    columns.push(rows.length - top);
  }
  return columns;
}

/** How many empty cells have a block somewhere above them. */
export function holes(board: Board): number {
  return holesIn(stackOf(board));
}

/** The steps between neighbouring columns, added up. A flat stack has 0. */
export function roughness(board: Board): number {
  const columns = heights(board);
  let sum = 0;
  for (let x = 1; x < WIDTH; x++) sum += Math.abs(columns[x]! - columns[x - 1]!);
  return sum;
}

/** A bot measures hundreds of boards for a move, so the empty rows at the top are skipped. */
function stackOf(board: Board): Board {
  // Beginners often pass the placement instead of its board.
  if (!Array.isArray(board)) throw new TypeError('A measure takes a board, such as placement.board.');
  return trimmed(board);
}
