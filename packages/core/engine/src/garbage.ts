import { MODES } from './modes.js';
import type { MutableStep } from './mutable-step.js';
import { randomInt } from './random.js';
import type { Setup } from './setup.js';
import { HEIGHT, WIDTH } from './stack.js';

/** The most rows of a mode's garbage that are on the field at once. */
const ROWS_ON_FIELD = 9;
/** The most rows that rise at one lock of a match. */
export const RISE_LIMIT = 8;

/** How many rows at the bottom of the stack are garbage. */
export function garbageOnField(garbageLeft: number): number {
  return Math.min(garbageLeft, ROWS_ON_FIELD);
}

/** The garbage with which a round begins. */
export function firstGarbage(setup: Setup): string[] {
  return garbageOf(setup).slice(0, ROWS_ON_FIELD);
}

/** For each cleared row of the mode's garbage, adds a new one at the bottom, as long as any are left. */
export function refillGarbage({ round }: MutableStep, cleared: readonly number[]): void {
  const onField = garbageOnField(round.garbageLeft);
  const dug = cleared.filter((y) => y >= HEIGHT - onField).length;
  if (!dug) return;
  const garbage = garbageOf(round.setup);
  const risen = garbage.length - round.garbageLeft + onField;
  round.stack = [...round.stack, ...garbage.slice(risen, risen + dug)];
  round.garbageLeft -= dug;
}

/** All of a round's garbage, top first. No gap lies right above another. */
function garbageOf({ mode, seed }: Setup): string[] {
  let gap = randomInt(seed, 0, WIDTH);
  return [...Array(MODES[mode].garbage)].map((_, index) => {
    gap = (gap + 1 + randomInt(seed, index + 1, WIDTH - 1)) % WIDTH;
    return rowWithGap(gap);
  });
}

/** Adds waiting rows at the bottom of the stack. Returns whether they have pushed a block out of the field. */
export function raiseWaitingRows({ round }: MutableStep, rows: number): boolean {
  const gaps = [...round.waiting.slice(0, rows)];
  round.stack = [...round.stack, ...gaps.map((gap) => rowWithGap(Number(gap)))];
  round.waiting = round.waiting.slice(rows);
  round.risen += rows;
  return round.stack.length > HEIGHT;
}

function rowWithGap(column: number): string {
  return `${'X'.repeat(column)}.`.padEnd(WIDTH, 'X');
}
