import { html, type TemplateResult } from 'lit';
import type { Cell } from '@tetris-elements/engine';

/** Blocks of one kind, for a parent of class `blocks`. Those outside its grid are left out. */
export function blocksAt(type: string, cells: readonly Cell[]): TemplateResult[] {
  return cells.filter(([, y]) => y >= 0).map(([x, y]) => block(type, x, y));
}

/** The blocks of a field that is given as rows of letters. */
export function blocksOf(rows: readonly string[]): TemplateResult[][] {
  return rows.map((row, y) => [...row].flatMap((type, x) => (type === '.' ? [] : block(type, x, y))));
}

function block(type: string, x: number, y: number): TemplateResult {
  return html`<i
    class=${type}
    part="block block-${type.toLowerCase()}"
    .style=${`grid-area:${y + 1}/${x + 1}`}
  ></i>`;
}

/** The top left corner of the cells, and their positions relative to it. */
export function boundingBoxOf(cells: readonly Cell[]): { left: number; top: number; shape: Cell[] } {
  const left = Math.min(...cells.map(([x]) => x));
  const top = Math.min(...cells.map(([, y]) => y));
  return { left, top, shape: cells.map(([x, y]) => [x - left, y - top]) };
}
