// Tests whether pieces can cover the gaps of the bottom rows exactly. It ignores their order and how they get there, so
// it allows all that a player can do, and more. If it finds no cover, there is no solution.
import { firstColumn, PIECE_TYPES, WIDTH, type BitRows, type PieceType } from '@tetris-elements/engine';
import { blocksIn, CELLS_PER_PIECE } from './estimate.js';
import { COLUMN_BITS, tilesFor, type Tile } from './tiles.js';

/** A test that has placed so many tiles gives up, and its position is searched as usual. */
const MAX_STEPS = 1000;

const FIRST_COLUMN = (1 << COLUMN_BITS) - 1;
const EVEN_COLUMNS = 0b0101010101;

/** Returns false only if no choice of the pieces can fill the bottom `height` rows. */
export function mayFill(rows: BitRows, height: number, pieces: readonly PieceType[]): boolean {
  if (height > COLUMN_BITS) return true;
  const usesAll = pieces.length * CELLS_PER_PIECE + blocksIn(rows) === height * WIDTH;
  if (usesAll && !hasRightParity(rows, height, pieces)) return false;
  return new Tiling(gapColumnsOf(rows, height), tilesFor(height), pieces).cover(0, 0);
}

/** For each column, a bit for each row in which it is empty. Bit 0 is the top row. */
function gapColumnsOf(rows: BitRows, height: number): number[] {
  const columns: number[] = [];
  for (let x = 0; x < WIDTH; x++) {
    let blocks = 0;
    for (let index = 0; index < rows.length; index++) blocks |= ((rows[index]! >> x) & 1) << index;
    columns.push(((1 << height) - 1) & ~(blocks << (height - rows.length)));
  }
  return columns;
}

/**
 * An L or J always puts an odd number of cells into the even columns, and an I, O, S or Z an even number. A T can do
 * either. Clearing a row moves no block to another column.
 */
function hasRightParity(rows: BitRows, height: number, pieces: readonly PieceType[]): boolean {
  if (pieces.includes('T')) return true;
  const gaps = (height * WIDTH) / 2 - blocksIn(rows.map((row) => row & EVEN_COLUMNS));
  return gaps % 2 === pieces.filter((type) => type === 'L' || type === 'J').length % 2;
}

/** Covers the gaps from left to right. The first gap must be the first cell of some tile, so few tiles are tried. */
class Tiling {
  /** How many pieces of each type are left, in the order of `PIECE_TYPES`. */
  private readonly left = new Array<number>(PIECE_TYPES.length).fill(0);
  private steps = 0;

  constructor(
    private readonly columns: readonly number[],
    private readonly tiles: readonly (readonly Tile[])[],
    pieces: readonly PieceType[],
  ) {
    for (const type of pieces) this.left[PIECE_TYPES.indexOf(type)]!++;
  }

  /** `gaps` holds the four columns before column `next`, in the layout of a tile. All further left are covered. */
  cover(gaps: number, next: number): boolean {
    for (; !(gaps & FIRST_COLUMN); next++) {
      if (next >= WIDTH && !gaps) return true;
      gaps >>= COLUMN_BITS;
      if (next < WIDTH) gaps |= this.columns[next]! << (3 * COLUMN_BITS);
    }
    if (++this.steps > MAX_STEPS) return true;
    const { left } = this;
    for (const { cells, typeIndex } of this.tiles[firstColumn(gaps)]!) {
      if (cells & ~gaps || !left[typeIndex]) continue;
      left[typeIndex]--;
      if (this.cover(gaps & ~cells, next)) return true;
      left[typeIndex]++;
    }
    return false;
  }
}
