// The values of an example on paper. A board or a piece's shape is drawn, and all else is written as JavaScript.
import { html, svg, type TemplateResult } from 'lit';
import type { Cell } from '@tetris-elements/engine';
import { pictureOf, type Picture } from '@tetris-elements/lab/picture';
import { describeValue } from '@tetris-elements/lab/run';
import { keyText, writeValue } from '@tetris-elements/lab/value-text';

/** The most characters that are written of one value. */
const TEXT_LIMIT = 2000;

const CELL_MILLIMETRES = 3.2;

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
  if (picture) return grid(picture);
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
  return picture?.kind === 'board' || picture?.kind === 'shape' ? picture : undefined;
}

/** Each cell shows its character, since that is what the pupil's code gets. */
function grid({ rows, columns }: Picture): TemplateResult {
  const cells = rows.flatMap(({ cells }, y) => [...cells].map((_, x): Cell => [x, y]));
  const characterAt = ([x, y]: Cell): string => rows[y]!.cells[x]!;
  return html`<svg
    class="grid"
    viewBox="0 0 ${columns} ${rows.length}"
    width="${columns * CELL_MILLIMETRES}mm"
    height="${rows.length * CELL_MILLIMETRES}mm"
  >
    ${squares(cells, 'empty')}
    ${squares(
      cells.filter((cell) => characterAt(cell) !== '.'),
      'filled',
    )}
    ${cells.map((cell) => svg`<text x=${cell[0] + 0.5} y=${cell[1] + 0.75}>${characterAt(cell)}</text>`)}
  </svg>`;
}
