import type { Clear } from './scoring.js';

const ROWS_BY_LINES = {
  plain: [0, 0, 1, 2, 4],
  mini: [0, 0, 1],
  full: [0, 2, 4, 6],
};
/** From the first clear in a row on. The last holds for all that follow. */
const ROWS_BY_COMBO = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

/** The rows that a lock would send to an opponent. */
export function attackOf({ lines, spin, backToBack, combo, perfect }: Clear): number {
  const forCombo = ROWS_BY_COMBO[combo] ?? ROWS_BY_COMBO.at(-1)!;
  return ROWS_BY_LINES[spin ?? 'plain'][lines]! + forCombo + (backToBack ? 1 : 0) + (perfect ? 10 : 0);
}
