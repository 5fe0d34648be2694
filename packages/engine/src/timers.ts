import { levelOf, modeOf, rulesOf, type Draft, type Round } from './round.js';
import { gravityAt, LOCK_DELAY } from './rules.js';
import { isResting } from './stack.js';

/** Starts whichever timer the piece now needs, unless it is running already. */
export function startTimers({ round }: Draft): void {
  if (isResting(round.stack, round.piece!)) {
    round.fallAt = null;
    if (modeOf(round).gravity) round.lockAt ??= round.elapsed + LOCK_DELAY;
  } else if (round.fallAt === null) {
    const interval = fallInterval(round);
    if (interval !== null) round.fallAt = round.elapsed + interval;
  }
}

/** Milliseconds a row at this moment, or null if a piece in the air stays there. */
export function fallInterval(round: Round): number | null {
  const gravity = gravityAt(levelOf(round));
  if (round.softDropping) return rulesOf(round).softDropInterval(gravity);
  return modeOf(round).gravity ? gravity : null;
}

/** When the piece falls or locks by itself. Its lock deadline may have passed while it hung off a ledge. */
export function pieceDue(round: Round): number {
  return round.fallAt ?? Math.max(round.lockAt ?? Infinity, round.elapsed);
}

/** The exact moment of the next timer, which may lie between two milliseconds, or Infinity. */
export function timerDue(round: Round): number {
  return Math.min(pieceDue(round), round.repeatAt ?? Infinity, modeOf(round).duration ?? Infinity);
}

/** The first whole millisecond at which the round changes without an input, or null if it never does. */
export function nextDue(round: Round): number | null {
  const due = round.outcome ? Infinity : timerDue(round);
  return due === Infinity ? null : Math.ceil(due);
}
