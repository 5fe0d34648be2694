// How a puzzle is written in an attribute or a lesson file. Each reader gives undefined for what makes no sense.
import { isQueue, isStartBoard } from '@tetris-elements/engine';

/** The most lines that a puzzle can ask for, and the most pieces that it can allow. */
export const PUZZLE_LIMIT = 9999;

/** From `IOT` or `i, o, t`. */
export function queueIn(text: string): string | undefined {
  const letters = text.toUpperCase().replace(/[\s,]/g, '');
  return letters && isQueue(letters) ? letters : undefined;
}

/** From rows that are split by `/` or white space, or by commas, as when an array is made a text. */
export function boardIn(text: string): string[] | undefined {
  const rows = text
    .toUpperCase()
    .split(/[\s/,]+/)
    .filter(Boolean);
  return rows.length && isStartBoard(rows) ? rows : undefined;
}
