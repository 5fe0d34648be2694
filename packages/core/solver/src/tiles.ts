// A tile is the cells that a piece ends up covering, seen in the rows as they are now. Rows may clear before the piece
// is placed, so its own rows keep their order, but need not be next to each other.
import {
  countBits,
  distinctOrientations,
  firstColumn,
  ORIENTATIONS,
  PIECE_TYPES,
  shapeOf,
  type Cell,
} from '@tetris-elements/engine';

/** The bits of one column, and so the most rows. Four such columns fit into a small integer. */
export const COLUMN_BITS = 7;

export interface Tile {
  /** The piece's index in `PIECE_TYPES`. */
  readonly typeIndex: number;
  /** Bit `x * COLUMN_BITS + y` is set for each cell. The leftmost cell has x = 0. */
  readonly cells: number;
}

const tilesByHeight: Tile[][][] = [];

/** For each of so many rows, the tiles whose first cell is in it. The first cell is the top one of the left column. */
export function tilesFor(height: number): readonly (readonly Tile[])[] {
  return (tilesByHeight[height] ??= listTiles(height));
}

function listTiles(height: number): Tile[][] {
  const tiles = [...Array(height)].map((): Tile[] => []);
  PIECE_TYPES.forEach((type, typeIndex) => {
    for (const orientation of ORIENTATIONS.slice(0, distinctOrientations(type))) {
      for (const cells of spreadOver(shapeOf(type, orientation), height))
        tiles[firstColumn(cells)]!.push({ typeIndex, cells });
    }
  });
  return tiles;
}

/** The shape's cells for each way to choose its rows among so many. */
function spreadOver(shape: readonly Cell[], height: number): number[] {
  const left = Math.min(...shape.map(([x]) => x));
  const top = shape[0]![1];
  const allRows = [...Array(height).keys()];
  const ways: number[] = [];
  for (let chosen = 0; chosen < 1 << height; chosen++) {
    if (countBits(chosen) !== shape[3]![1] - top + 1) continue;
    const rows = allRows.filter((y) => chosen & (1 << y));
    ways.push(shape.reduce((cells, [x, y]) => cells | (1 << ((x - left) * COLUMN_BITS + rows[y - top]!)), 0));
  }
  return ways;
}
