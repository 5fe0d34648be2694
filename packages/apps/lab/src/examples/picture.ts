// Decides which values are drawn, and which of their cells are marked.
import { HEIGHT, WIDTH, type Cell } from '@tetris-elements/engine';
import { shortText } from '../output/value-text.js';
import type { Value } from '../run/types.js';

export type PictureKind = 'board' | 'row' | 'shape' | 'cells';

export interface PictureRow {
  /** It is missing in the gap that stands for a missing row. */
  readonly index?: number;
  /** One character for each column, from the picture's `left`. */
  readonly cells: string;
  /** What is there in place of a string, such as `undefined`. */
  readonly text?: string;
  /** The positions in `cells` that differ from the other picture. */
  readonly marks: readonly number[];
  /** The other picture has no such row. */
  readonly isUnmatched?: boolean;
}

export interface Picture {
  readonly kind: PictureKind;
  readonly rows: readonly PictureRow[];
  /** The number of the first column that is drawn. It is negative for a piece beyond the left wall. */
  readonly left: number;
  /** How many columns are drawn. */
  readonly columns: number;
  /** How many columns there are between the walls. */
  readonly width: number;
  /** How many rows are too many to draw. */
  readonly omitted: number;
  /** The first and the last of a board's empty rows that are not drawn. */
  readonly folded?: readonly [number, number];
  /** For each row, the cells of the board that a piece is on. */
  readonly behind?: readonly string[] | undefined;
}

export const BLOCK = /[XIOTSZJL]/;
const ROW = /^[.XIOTSZJL]{10}$/;
export const MAX_ROWS = 100;
const MAX_SHAPE = 5;
/** How far a row that is too long, or a cell outside the field, may stick out. */
const MARGIN = 4;
/** Fewer empty rows than this are all drawn, and a board keeps at least so many rows. */
const MIN_FOLD = 4;

/** What a value shows, if it can hardly mean anything else. */
export function kindOf(value: Value): PictureKind | undefined {
  if (value.type === 'string') return ROW.test(value.value) ? 'row' : undefined;
  if (value.type !== 'array' || !value.items.length) return undefined;
  if (isPiece(cellsIn(value))) return 'cells';
  const isNumeric = isMatrix(value);
  const rows = value.items.map((item) => cellsOfRow(item, isNumeric) ?? '?');
  // The last row of a very large board may have been cut.
  if (rows.slice(0, MAX_ROWS).every((row) => ROW.test(row))) return 'board';
  if (!isNumeric) return isShape(rows) ? 'shape' : undefined;
  const width = rows[0]!.length;
  // Rows of two numbers could be cells or other pairs.
  const isRectangle = rows.every((row) => row.length === width && /^[.X]{3,10}$/.test(row));
  if (!isRectangle || rows.length < 2) return undefined;
  return isShape(rows) ? 'shape' : 'board';
}

/** Whether the rows are arrays of numbers, and not strings. */
function isMatrix(value: Value): boolean {
  return value.type === 'array' && value.items[0]?.type === 'array';
}

/** One character for each cell. In a matrix, 0 is an empty cell and 1 is a block. */
function cellsOfRow(row: Value, isNumeric: boolean): string | undefined {
  if (!isNumeric) return row.type === 'string' ? row.value : undefined;
  if (row.type !== 'array') return undefined;
  return row.items.map((cell) => (cell.type === 'number' && '.X23456789'[cell.value]) || '?').join('');
}

/** @param board A piece's cells are drawn on it. */
export function pictureOf(value: Value, board?: Value): Picture | undefined {
  const kind = kindOf(value);
  if (kind === 'cells') return cellsPicture(cellsIn(value)!, cellsIn(value)!, board);
  return kind && folded([rowsPicture(kind, value)])[0];
}

/** Both values with their differences marked, if the expected one is drawn and the other is nearly of its kind. */
export function comparedPictures(expected: Value, returned: Value, board?: Value): Picture[] | undefined {
  const kind = kindOf(expected);
  if (!kind) return undefined;
  if (kind === 'cells') {
    const [wanted, came] = [cellsIn(expected)!, cellsIn(returned)];
    return came && [cellsPicture(wanted, came, board), cellsPicture(came, wanted, board)];
  }
  if (returned.type !== expected.type) return undefined;
  const [wanted, came] = [rowsPicture(kind, expected), rowsPicture(kind, returned, isMatrix(expected))];
  const hasCells = came.rows.some(
    ({ cells }) => cells.replace(/[^.xXIOTSZJL]/g, '').length > cells.length / 2,
  );
  if (!hasCells || came.columns > WIDTH + MARGIN) return undefined;
  const pairs = pairRows(wanted.rows, came.rows);
  const columns = Math.max(wanted.columns, came.columns);
  const gap: PictureRow = { cells: '', marks: [], isUnmatched: true };
  return folded([
    {
      ...wanted,
      columns,
      rows: pairs.flatMap(([row, other]) => (row ? marked(row, other, row.cells.length) : [])),
    },
    {
      ...came,
      columns,
      width: wanted.width,
      rows: pairs.map(([other, row]) => (row ? marked(row, other, columns) : gap)),
    },
  ]);
}

/** Leaves out the same number of empty rows at the top of each board. The last of them and any marked row stay. */
function folded(pictures: readonly Picture[]): Picture[] {
  const isEmpty = ({ cells, text }: PictureRow) => !text && !/[^.]/.test(cells);
  const isPlain = (row: PictureRow) => isEmpty(row) && !row.isUnmatched && !row.marks.length;
  const spans = pictures.map(({ kind, rows }) => {
    const start = rows.findIndex((row) => !isEmpty(row) || isPlain(row));
    const end = [...rows.map(isPlain), false].indexOf(false, start);
    return { start, count: kind === 'board' ? Math.min(end - 1, rows.length - MIN_FOLD) - start : 0 };
  });
  const count = Math.min(...spans.map((span) => (span.start < 0 ? 0 : span.count)));
  return pictures.map((picture, index) => {
    if (count < MIN_FOLD) return picture;
    const rows = [...picture.rows];
    const first = rows.splice(spans[index]!.start, count)[0]!.index!;
    return { ...picture, rows, folded: [first, first + count - 1] };
  });
}

/** A small rectangle with blocks of one kind. A list of piece letters is not one. */
function isShape(rows: readonly string[]): boolean {
  const width = rows[0]!.length;
  if (rows.length > MAX_SHAPE || width > MAX_SHAPE || rows.some((row) => row.length !== width)) return false;
  const blocks = rows.join('').replaceAll('.', '');
  return /^([XIOTSZJL])\1+$/.test(blocks) && (width > 1 || blocks.length === 4);
}

/** The cells of an array of `[x, y]` or `{ x, y }`, if all of them are on the field or near it. */
function cellsIn(value: Value): Cell[] | undefined {
  if (value.type !== 'array' || !value.items.length || value.omitted) return undefined;
  const isNear = (part: Value | undefined, size: number): part is Extract<Value, { type: 'number' }> =>
    part?.type === 'number' &&
    Number.isInteger(part.value) &&
    part.value >= -MARGIN &&
    part.value < size + MARGIN;
  const cells = value.items.flatMap((item): Cell[] => {
    const named = new Map(item.type === 'object' ? item.entries : []);
    const [x, y, more] = item.type === 'array' ? item.items : [named.get('x'), named.get('y')];
    return isNear(x, WIDTH) && isNear(y, HEIGHT) && !more ? [[x.value, y.value]] : [];
  });
  return cells.length === value.items.length ? cells : undefined;
}

/** Four different cells are connected if at least three pairs of them are neighbours. */
function isPiece(cells: readonly Cell[] | undefined): boolean {
  if (cells?.length !== 4) return false;
  const distances = cells.flatMap(([x, y], index) =>
    cells.slice(0, index).map(([otherX, otherY]) => Math.abs(x - otherX) + Math.abs(y - otherY)),
  );
  return !distances.includes(0) && distances.filter((distance) => distance === 1).length >= 3;
}

/** The whole width of the field, in the rows that either piece is in. On a board it has one more row at each end. */
function cellsPicture(cells: readonly Cell[], others: readonly Cell[], board?: Value): Picture {
  const xs = [...cells, ...others].map(([x]) => x);
  const ys = [...cells, ...others].map(([, y]) => y);
  if (board) ys.push(Math.max(0, Math.min(...ys) - 1), Math.min(HEIGHT - 1, Math.max(...ys) + 1));
  const [left, top] = [Math.min(0, ...xs), Math.min(...ys)];
  const columns = Math.max(WIDTH - 1, ...xs) - left + 1;
  const rowOf = (list: readonly Cell[], index: number): PictureRow => {
    const has = (column: number) => list.some(([x, y]) => x === left + column && y === index);
    return {
      index,
      cells: range(columns)
        .map((column) => (has(column) ? 'X' : '.'))
        .join(''),
      marks: [],
    };
  };
  const rows = range(Math.max(...ys) - top + 1).map((y) =>
    marked(rowOf(cells, top + y), rowOf(others, top + y), columns),
  );
  const boardRows = board ? rowsPicture('board', board).rows : [];
  const behind = board && rows.map(({ index }) => '.'.repeat(-left) + (boardRows[index!]?.cells ?? ''));
  return { kind: 'cells', rows, left, columns, width: WIDTH, omitted: 0, behind };
}

function rowsPicture(kind: PictureKind, value: Value, isNumeric = isMatrix(value)): Picture {
  const { items, omitted } = value.type === 'array' ? value : { items: [value], omitted: 0 };
  const rows = items.slice(0, MAX_ROWS).map((item, index): PictureRow => {
    const cells = cellsOfRow(item, isNumeric);
    return cells === undefined
      ? { index, cells: '', text: shortText(item), marks: [] }
      : { index, cells, marks: [] };
  });
  const columns = Math.max(...rows.map(({ cells }) => cells.length));
  return { kind, rows, left: 0, columns, width: columns, omitted: omitted + items.length - rows.length };
}

function marked(row: PictureRow, other: PictureRow | undefined, columns: number): PictureRow {
  if (!other || row.text || other.text) return { ...row, isUnmatched: true };
  return { ...row, marks: range(columns).filter((x) => row.cells[x] !== other.cells[x]) };
}

type Pair = [PictureRow | undefined, PictureRow | undefined];

/**
 * Pairs the rows so that the fewest pairs differ, and leaves the longer list's surplus without a partner.
 * One missing row then does not mark every row below it.
 */
function pairRows(longer: readonly PictureRow[], shorter: readonly PictureRow[]): Pair[] {
  if (longer.length < shorter.length) return pairRows(shorter, longer).map(([one, other]) => [other, one]);
  // `best[count]` is the best way to pair the rows so far with the first `count` rows of the shorter list.
  let best = [{ cost: 0, pairs: [] as Pair[] }];
  for (const row of longer) {
    const before = best;
    best = range(Math.min(before.length, shorter.length) + 1).map((count) => {
      const [alone, paired, other] = [before[count], before[count - 1], shorter[count - 1]];
      const cost = paired ? paired.cost + Number(row.cells !== other!.cells) : Infinity;
      return alone && alone.cost < cost
        ? { cost: alone.cost, pairs: [...alone.pairs, [row, undefined]] }
        : { cost, pairs: [...paired!.pairs, [row, other]] };
    });
  }
  return best.at(-1)!.pairs;
}

export const range = (length: number): number[] => [...Array<undefined>(length)].map((_, index) => index);
