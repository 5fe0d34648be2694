import type { Draft } from './draft.js';
import { MODES } from './modes.js';
import { drawn } from './random.js';
import type { Setup } from './setup.js';
import { HEIGHT, WIDTH } from './stack.js';

const ROWS_ON_FIELD = 9;

/** How many rows at the bottom of the stack are garbage. */
export function garbageOnField(garbageLeft: number): number {
  return Math.min(garbageLeft, ROWS_ON_FIELD);
}

/** The garbage with which a round begins. */
export function firstGarbage(setup: Setup): string[] {
  return garbageOf(setup).slice(0, ROWS_ON_FIELD);
}

/** Counts the garbage among the rows just cleared, and lets as many rise, while there are more. */
export function digOut({ round }: Draft, cleared: readonly number[]): void {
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
  let gap = drawn(seed, 0, WIDTH);
  return [...Array(MODES[mode].garbage)].map((_, index) => {
    gap = (gap + 1 + drawn(seed, index + 1, WIDTH - 1)) % WIDTH;
    return rowWithGap(gap);
  });
}

export function rowWithGap(column: number): string {
  return `${'X'.repeat(column)}.`.padEnd(WIDTH, 'X');
}
