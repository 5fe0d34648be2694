import { levelOf, modeOf, rulesOf, type Draft, type Round } from './round.js';
import { gravityAt, LOCK_DELAY } from './rules.js';
import { isResting } from './stack.js';

/** Starts whichever timer the piece now needs, unless it is running already. */
export function startTimers({ round }: Draft): void {
  if (isResting(round.stack, round.piece!)) {
    round.fallAt = null;
    if (modeOf(round).gravity) round.lockAt ??= round.elapsed + LOCK_DELAY;
  } else {
    round.fallAt ??= nextFall(round);
  }
}

function nextFall(round: Round): number | null {
  const gravity = gravityAt(levelOf(round));
  if (round.softDropping) return round.elapsed + rulesOf(round).softDropInterval(gravity);
  return modeOf(round).gravity ? round.elapsed + gravity : null;
}

/** When the piece locks if nothing moves it. Its deadline may have passed while it hung off a ledge. */
export function lockDue(round: Round): number | null {
  return round.lockAt === null || round.fallAt !== null ? null : Math.max(round.lockAt, round.elapsed);
}

/** When the round next changes without an input, or null if it never does. */
export function nextDue(round: Round): number | null {
  if (round.outcome) return null;
  const due = Math.min(
    round.fallAt ?? lockDue(round) ?? Infinity,
    round.repeatAt ?? Infinity,
    modeOf(round).duration ?? Infinity,
  );
  return due === Infinity ? null : due;
}
