import type { MutableStep } from './mutable-step.js';
import { randomInt } from './random.js';
import type { Clear } from './scoring.js';
import { WIDTH } from './stack.js';

const ROWS_BY_LINES = {
  plain: [0, 0, 1, 2, 4],
  mini: [0, 0, 1],
  full: [0, 2, 4, 6],
};
/** The index is the combo. The last entry applies to all longer combos. */
const ROWS_BY_COMBO = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

/** The rows that a lock would send to an opponent. */
export function attackOf({ lines, spin, backToBack, combo, perfect }: Clear): number {
  const forCombo = ROWS_BY_COMBO[combo] ?? ROWS_BY_COMBO.at(-1)!;
  return ROWS_BY_LINES[spin ?? 'plain'][lines]! + forCombo + (backToBack ? 1 : 0) + (perfect ? 10 : 0);
}

/** An attack first cancels the rows that wait, oldest first. What is left goes to the other side of a match. */
export function sendAttack(step: MutableStep, attack: number): void {
  const { round, player } = step;
  const rows = attack - round.waiting.length;
  round.waiting = round.waiting.slice(attack);
  const target = player?.round ?? round.rival;
  if (!target || rows <= 0) return;
  const gap = randomInt(round.setup.seed, target.received, WIDTH);
  target.waiting += String(gap).repeat(rows);
  target.received += rows;
  // Only the player's happenings are reported.
  (player ?? step).happenings.push({ type: 'attack', rows, incoming: Boolean(player) });
}
