// A held left or right moves the piece once, and then repeats after a delay.
import type { Repeat } from './handling.js';
import { SIDEWAYS, type Direction } from './inputs.js';
import { moveOrTurn } from './moving.js';
import type { MutableStep } from './mutable-step.js';
import { shifted } from './pieces.js';
import { entersGapsWhileHeld } from './revisions.js';
import { rulesOf, type Round } from './round.js';
import { fits } from './stack.js';

/** Returns whether the piece has moved. */
export function startSliding(step: MutableStep, direction: Direction): boolean {
  const { round } = step;
  round.directions = [...round.directions.filter((held) => held !== direction), direction];
  startRepeatDelay(step);
  const possible = canSlide(round);
  if (possible) slide(step);
  else
    round.leaning =
      round.repeat !== null && rulesOf(round).blockedPressWaits && entersGapsWhileHeld(round.setup);
  return possible;
}

/** Returns whether the direction was held. */
export function stopSliding(step: MutableStep, direction: Direction): boolean {
  const { round } = step;
  if (!round.directions.includes(direction)) return false;
  const wasActive = round.directions.at(-1) === direction;
  round.directions = round.directions.filter((held) => held !== direction);
  if (wasActive) startRepeatDelay(step);
  return true;
}

export function changeRepeat(step: MutableStep, repeat: Repeat | null): void {
  step.round.repeat = repeat && { delay: repeat.delay, interval: repeat.interval };
  startRepeatDelay(step);
}

/** Skips the wait for the first repeat. */
export function charge({ round }: MutableStep): void {
  if (round.repeatAt !== null) round.repeatAt = round.elapsed + round.repeat!.interval;
}

/** When the held direction next acts, or Infinity. */
export function slideDue(round: Round): number {
  return round.leaning && canSlide(round) ? round.elapsed : (round.repeatAt ?? Infinity);
}

/** Repeats the held direction, or moves the piece into a gap that has opened. Nothing else happens before `quietUntil`. */
export function continueSliding(step: MutableStep, quietUntil: number): void {
  const { round } = step;
  const { interval } = round.repeat!;
  round.repeatAt = repeatAfterSlide(round, interval);
  if (canSlide(round)) {
    step.happenings.push({ type: 'action', action: round.directions.at(-1)!, applied: true });
    slide(step);
  } else if (interval) {
    // The way stays blocked, so those repeats are skipped all at once. Otherwise a long time at the wall would be slow to compute.
    round.repeatAt! += Math.floor((Math.floor(quietUntil) - round.elapsed) / interval) * interval;
  }
  if (round.outcome) return;
  // An instant repeat has no timer, so `leaning` stays set for as long as it is held.
  round.leaning = round.repeatAt === null || (entersGapsWhileHeld(round.setup) && !canSlide(round));
}

function repeatAfterSlide({ repeatAt, elapsed }: Round, interval: number): number | null {
  if (repeatAt === null) return null;
  if (repeatAt === elapsed) return interval ? elapsed + interval : null;
  // A move into a gap comes between two repeats. The next repeat is at least one interval later.
  return Math.max(repeatAt, Math.ceil(elapsed) + interval);
}

/** Whether the piece can move in the direction that was pressed last. */
function canSlide(round: Round): boolean {
  return fits(round.stack, round.piece!, SIDEWAYS[round.directions.at(-1)!]);
}

function slide(step: MutableStep): void {
  const { piece, directions } = step.round;
  moveOrTurn(step, shifted(piece!, SIDEWAYS[directions.at(-1)!], 0), null);
}

function startRepeatDelay({ round }: MutableStep): void {
  round.repeatAt = round.repeat && round.directions.length ? round.elapsed + round.repeat.delay : null;
  round.leaning = false;
}
