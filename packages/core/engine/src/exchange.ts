import type { Draft } from './draft.js';
import { rowWithGap } from './garbage.js';
import { drawn } from './random.js';
import { HEIGHT, WIDTH } from './stack.js';

/** The most rows that rise at one lock. */
export const RISE_LIMIT = 8;

/** An attack first cancels the rows that wait, oldest first. What is left goes to the other side of a match. */
export function attackWith(draft: Draft, attack: number): void {
  const { round, player } = draft;
  const rows = attack - round.waiting.length;
  round.waiting = round.waiting.slice(attack);
  const target = player?.round ?? round.rival;
  if (!target || rows <= 0) return;
  const gap = drawn(round.setup.seed, target.received, WIDTH);
  target.waiting += String(gap).repeat(rows);
  target.received += rows;
  // Only the player's happenings are reported.
  (player ?? draft).happenings.push({ type: 'attack', rows, incoming: Boolean(player) });
}

/** Lets waiting rows rise under the stack. Answers whether they have pushed a block out of the field. */
export function riseAndOverflow({ round }: Draft, rows: number): boolean {
  const gaps = [...round.waiting.slice(0, rows)];
  round.stack = [...round.stack, ...gaps.map((gap) => rowWithGap(Number(gap)))];
  round.waiting = round.waiting.slice(rows);
  round.risen += rows;
  return round.stack.length > HEIGHT;
}
