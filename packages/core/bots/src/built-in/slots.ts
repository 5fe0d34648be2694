// A slot is a place that a T can be turned into, point down, for a T-spin:
//
//     X..      ..X
//     ...  or  ...
//     X.X      X.X
import { WIDTH } from '@tetris-elements/engine';
import { clearRows, countRows, fullRows, heightOf, row, type Columns, type Rows } from './columns.js';
import type { Taste } from './tastes.js';

// The two sides of a slot, from its bottom row up.
const OPEN_SIDE: Rows = 0b001;
const ROOFED_SIDE: Rows = 0b101;
const THREE_ROWS: Rows = 0b111;

const MOST_SLOTS = 2;

/** Puts a T into the first slot, and into a second if the first has cleared both its rows. Answers what they are worth. */
export function fillSlots(columns: Columns, taste: Taste, hasT: boolean): number {
  let worth = 0;
  for (let filled = 0; filled < MOST_SLOTS; filled++) {
    const x = firstSlot(columns);
    if (x === null) break;
    const lines = putT(columns, x);
    if (filled > 0 || !hasT) worth += taste.slotWithoutT;
    if (lines < 2) return worth + (lines === 1 ? taste.halfSlot : taste.bareSlot);
    worth += taste.readySlot;
    clearRows(columns);
  }
  return worth;
}

/** Its middle column. */
function firstSlot(columns: Columns): number | null {
  for (let x = 1; x < WIDTH - 1; x++) {
    const bottom = heightOf(columns[x]!);
    const left = columns[x - 1]! >> bottom;
    const right = columns[x + 1]! >> bottom;
    if (areSides(left, right) || areSides(right, left)) return x;
  }
  return null;
}

/** More may lie on the roof, but nothing above the open side. */
function areSides(open: Rows, roofed: Rows): boolean {
  return open === OPEN_SIDE && (roofed & THREE_ROWS) === ROOFED_SIDE;
}

/** Answers how many of its two rows are then full. */
function putT(columns: Columns, x: number): number {
  const point = row(heightOf(columns[x]!));
  const bar = point << 1;
  columns[x - 1]! |= bar;
  columns[x]! |= bar | point;
  columns[x + 1]! |= bar;
  return countRows(fullRows(columns) & (bar | point));
}
