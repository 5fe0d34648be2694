// A slot is a place that a T can be turned into, point down, for a T-spin:
//
//     X..      ..X
//     ...  or  ...
//     X.X      X.X
import {
  countFullRows,
  firstColumn,
  FULL_ROW,
  HEIGHT,
  WIDTH,
  withoutFullRows,
  withPiece,
} from '@tetris-elements/engine';
import type { BitRows, Piece } from '@tetris-elements/engine';
import type { Weights } from './weights.js';

const MAX_SLOTS = 2;

/** Puts a T into the first slot, and into a second one if the first has cleared both its rows. Returns the new rows and the slots' value. */
export function fillSlots(rows: BitRows, weights: Weights, hasT: boolean): { rows: BitRows; value: number } {
  let value = 0;
  for (let filled = 0; filled < MAX_SLOTS; filled++) {
    const piece = findSlot(rows);
    if (!piece) break;
    rows = withPiece(rows, piece);
    const lines = countFullRows(rows);
    if (filled > 0 || !hasT) value += weights.slotWithoutT;
    if (lines < 2) return { rows, value: value + (lines === 1 ? weights.halfSlot : weights.bareSlot) };
    value += weights.readySlot;
    rows = withoutFullRows(rows);
  }
  return { rows, value };
}

/** Returns the T in the leftmost slot. The loop tries each row as the bottom row of a slot. */
function findSlot(rows: BitRows): Piece | null {
  let column = WIDTH;
  let bottom = 0;
  let above = 0;
  for (let index = 2; index < rows.length && above !== FULL_ROW; index++) {
    above |= rows[index - 2]! | rows[index - 1]!;
    const row = rows[index]!;
    const below = index + 1 < rows.length ? rows[index + 1]! : FULL_ROW;
    // More blocks may lie on the covered side, but none above the middle or the open side.
    const middle = below & ~row & ~above;
    const open = row & ~above;
    const covered = row & ~rows[index - 1]! & rows[index - 2]!;
    const slots = middle & (((open << 1) & (covered >> 1)) | ((covered << 1) & (open >> 1)));
    if (!slots || firstColumn(slots) >= column) continue;
    column = firstColumn(slots);
    bottom = HEIGHT - rows.length + index;
  }
  return column < WIDTH ? { type: 'T', orientation: 2, x: column - 1, y: bottom - 2 } : null;
}
