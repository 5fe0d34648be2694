import { HEIGHT, WIDTH } from '@tetris-elements/engine';
import type { Cell } from '@tetris-elements/protocol';
import { rowsToFall } from '@tetris-elements/tetris-ui';

/** What a drop would do now. */
export interface Landing {
  readonly cells: readonly Cell[];
  /** How many rows the piece has yet to fall. */
  readonly distance: number;
  /** How many rows it would clear. */
  readonly lines: number;
  /** How many free cells it would cover that are open now. */
  readonly holes: number;
}

const COLUMNS = [...Array(WIDTH)].map((_, x) => x);

/** Players count columns from the left and rows from the floor, both from 1. */
export const columnNumber = (x: number): number => x + 1;
export const rowNumber = (y: number): number => HEIGHT - y;

const isBlock = (board: readonly string[], x: number, y: number): boolean => (board[y]?.[x] ?? '.') !== '.';

/** The row number of each column's highest block; 0 for an empty column. */
export function heightsOf(board: readonly string[]): number[] {
  return COLUMNS.map((x) => {
    const top = board.findIndex((row) => row[x] !== '.');
    return top < 0 ? 0 : rowNumber(top);
  });
}

export function landingOf(board: readonly string[], piece: readonly Cell[]): Landing {
  const distance = rowsToFall(board, piece);
  const cells = piece.map(([x, y]): Cell => [x, y + distance]);
  const isFilled = (x: number, y: number): boolean =>
    isBlock(board, x, y) || cells.some((cell) => cell[0] === x && cell[1] === y);
  const fullRows = new Set(cells.map(([, y]) => y).filter((y) => COLUMNS.every((x) => isFilled(x, y))));

  let holes = 0;
  heightsOf(board).forEach((height, x) => {
    // A block that goes with its row covers nothing.
    const highestY = Math.min(
      ...cells.filter((cell) => cell[0] === x && !fullRows.has(cell[1])).map(([, y]) => y),
    );
    for (let y = highestY; rowNumber(y) > height; y++) if (!isFilled(x, y)) holes++;
  });
  return { cells, distance, lines: fullRows.size, holes };
}
