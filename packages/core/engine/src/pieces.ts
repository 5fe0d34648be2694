export const PIECE_TYPES = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export type PieceType = (typeof PIECE_TYPES)[number];

/** `[x, y]`, from the top left of the field, y down. */
export type Cell = readonly [x: number, y: number];

/** Quarter turns to the right since the spawn: the SRS states 0, R, 2 and L. */
export const ORIENTATIONS = [0, 1, 2, 3] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

/** A negative number turns to the left. */
export function orientationAfter(from: Orientation, quarters: number): Orientation {
  return ((from + quarters + 4) % 4) as Orientation;
}

/** A piece on the field. `x` and `y` place the top left corner of the square in which it turns. */
export interface Piece {
  readonly type: PieceType;
  readonly orientation: Orientation;
  readonly x: number;
  readonly y: number;
}

const SPAWN_PICTURES: Record<PieceType, string> = {
  I: '..../####/..../....',
  O: '##/##',
  T: '.#./###/...',
  S: '.##/##./...',
  Z: '##./.##/...',
  J: '#../###/...',
  L: '..#/###/...',
};

function allOrientations(picture: string): Cell[][] {
  const spawn = picture.split('/').map((row) => [...row]);
  const right = turnedRight(spawn);
  const upsideDown = turnedRight(right);
  return [spawn, right, upsideDown, turnedRight(upsideDown)].map(markedCells);
}

/** Each column, read from the bottom up, becomes a row. */
function turnedRight(square: string[][]): string[][] {
  return square.map((_, x) => square.map((row) => row[x]!).reverse());
}

function markedCells(square: string[][]): Cell[] {
  return square.flatMap((row, y) => row.flatMap((mark, x): Cell[] => (mark === '#' ? [[x, y]] : [])));
}

const SHAPES = Object.fromEntries(PIECE_TYPES.map((type) => [type, allOrientations(SPAWN_PICTURES[type])]));

/** The four cells of a piece within its square, in reading order. */
export function shapeOf(type: PieceType, orientation: Orientation = 0): readonly Cell[] {
  return SHAPES[type]![orientation]!;
}

/** How many orientations have different outlines. An I, S or Z looks the same upside down. */
export function distinctOrientations(type: PieceType): number {
  if (type === 'O') return 1;
  return type === 'I' || type === 'S' || type === 'Z' ? 2 : 4;
}

/** The four cells that a piece covers on the field, in reading order. */
export function cellsOf(piece: Piece): Cell[] {
  return shapeOf(piece.type, piece.orientation).map((cell) => [piece.x + cell[0], piece.y + cell[1]]);
}

/** The y of the piece's lowest cell. */
export function bottomOf(piece: Piece): number {
  return piece.y + shapeOf(piece.type, piece.orientation)[3]![1];
}

export function shifted(piece: Piece, dx: number, dy: number): Piece {
  return { type: piece.type, orientation: piece.orientation, x: piece.x + dx, y: piece.y + dy };
}

/** A new piece lies flat side down in the middle of the top rows. */
export function defaultSpawnPosition(type: PieceType): Piece {
  return { type, orientation: 0, x: type === 'O' ? 4 : 3, y: type === 'I' ? -1 : 0 };
}
