// Boards and pieces for the examples, in the shapes in which a bot gets them.
import { cellsOf, EMPTY_ROW, HEIGHT, type Cell, type PieceType } from '@tetris-elements/engine';

/** A whole board with these rows at the bottom. */
export function board(...rows: string[]): string[] {
  return [...Array<string>(HEIGHT - rows.length).fill(EMPTY_ROW), ...rows];
}

/** The cells of a piece as it spawns. `x` and `y` are the top left corner of the square in which it turns. */
export function piece(type: PieceType, x: number, y: number): Cell[] {
  return cellsOf({ type, orientation: 0, x, y });
}

export const NONE_FULL = board('OO.......L', 'OOIIII.LLL');
export const ONE_FULL = board('OO......T.', 'OOIIIILTTT');
export const TWO_APART = board('I.........', 'IOOLLLIIII', 'IOO.TTT.LL', 'IIIIITOOLL');
export const FOUR_FULL = board('.T........', 'TTTOOLLLLI', 'LLLOOLOOLI', 'LIIIILOOLI', 'IIIILLLLLI');
export const TOWER = board('.......L..', '.......L..', '.......LL.');
export const TWO_HOLES = board('...TTT....', '....T.....');
