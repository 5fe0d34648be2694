import type { MutableStep } from './mutable-step.js';
import { levelOf, modeOf, rulesOf, type Round } from './round.js';
import { LOCK_DELAY } from './rules.js';
import { isResting } from './stack.js';
import { fallTimeOf } from './variant.js';

/** Starts whichever timer the piece now needs, unless it is running already. */
export function startTimers({ round }: MutableStep): void {
  if (isResting(round.stack, round.piece!)) {
    round.fallAt = null;
    if (modeOf(round).gravity) round.lockAt ??= round.elapsed + LOCK_DELAY;
  } else if (round.fallAt === null) {
    const interval = fallInterval(round);
    if (interval !== null) round.fallAt = round.elapsed + interval;
  }
}

/** The milliseconds that the piece now takes to fall one row, or null if it does not fall. */
export function fallInterval(round: Round): number | null {
  const gravity = fallTimeOf(round.setup, levelOf(round));
  if (!round.softDropping) return modeOf(round).gravity ? gravity : null;
  const rules = rulesOf(round);
  return round.softDrop === 'instant' ? 0 : rules.softDropInterval(gravity, round.softDrop ?? rules.softDrop);
}
