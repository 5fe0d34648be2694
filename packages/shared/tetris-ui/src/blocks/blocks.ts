import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Cell } from '@tetris-elements/engine';

/** Blocks of one kind, for a parent of class `blocks`. Those outside its grid are left out. */
export function blocksAt(type: string, cells: readonly Cell[]): TemplateResult[] {
  return cells.filter(([, y]) => y >= 0).map(([x, y]) => block(type, x, y));
}

/** The blocks of a field that is given as rows of letters. Only a row that has changed is rendered again. */
export function blocksOf(rows: readonly string[]): unknown[] {
  return rows.map((row, y) =>
    guard([row], () => [...row].flatMap((type, x) => (type === '.' ? [] : block(type, x, y)))),
  );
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
