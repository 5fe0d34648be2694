// The values of an example on paper. A board or a piece's shape is drawn, and all else is written as JavaScript.
import { html, svg, type TemplateResult } from 'lit';
import type { Cell } from '@tetris-elements/engine';
import { pictureOf, type Picture } from '@tetris-elements/lab/picture';
import { describeValue } from '@tetris-elements/lab/run';
import { keyText, writeValue } from '@tetris-elements/lab/value-text';

/** The most characters that are written of one value. */
const TEXT_LIMIT = 2000;

const CELL_MILLIMETRES = 3.2;

/** The room for a row's index, in cells. */
const INDEX_WIDTH = 1.2;

/** Drawn in SVG, as a printer leaves backgrounds out. */
export function squares(cells: readonly Cell[], kind: string): unknown {
  return svg`<path class=${kind} d=${cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join('')} />`;
}

/** Whether the value or a part of it is drawn. */
export function isDrawn(value: unknown): boolean {
  return Boolean(gridOf(value)) || (value instanceof Object && Object.values(value).some(isDrawn));
}

export function paperValue(value: unknown): unknown {
  const picture = gridOf(value);
  if (picture) return grid(picture, value as string[]);
  if (!isDrawn(value))
    return writeValue(describeValue(value), { limit: TEXT_LIMIT }).tokens.map(({ text }) => text);
  const isList = Array.isArray(value);
  const parts = Object.entries(value as object).map(([key, part], index) => [
    index ? ', ' : '',
    isList ? '' : `${keyText(key)}: `,
    paperValue(part),
  ]);
  return isList ? ['[', parts, ']'] : ['{ ', parts, ' }'];
}

/** A single row is as clear in writing, and a drawing of a piece's cells would hide their numbers and their order. */
function gridOf(value: unknown): Picture | undefined {
  const picture = pictureOf(describeValue(value));
  const isGrid = picture?.kind === 'board' || picture?.kind === 'shape';
  return isGrid && !picture.omitted ? picture : undefined;
}

/** Each cell shows what the pupil's code gets. The picture may lack empty rows at the top, so each row has its index. */
function grid({ rows, columns }: Picture, value: readonly ArrayLike<string | number>[]): TemplateResult {
  const cells = rows.flatMap(({ cells }, y) => [...cells].map((_, x): Cell => [x, y]));
  const filled = cells.filter(([x, y]) => rows[y]!.cells[x] !== '.');
  const width = INDEX_WIDTH + columns;
  return html`<svg
    class="grid"
    viewBox="${-INDEX_WIDTH} 0 ${width} ${rows.length}"
    width="${width * CELL_MILLIMETRES}mm"
    height="${rows.length * CELL_MILLIMETRES}mm"
  >
    ${squares(cells, 'empty')} ${squares(filled, 'filled')}
    ${rows.map(({ index }, y) => svg`<text class="index" x="-0.25" y=${y + 0.75}>${index}</text>`)}
    ${cells.map(([x, y]) => svg`<text x=${x + 0.5} y=${y + 0.75}>${value[rows[y]!.index!]![x]}</text>`)}
  </svg>`;
}
