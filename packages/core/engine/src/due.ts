import { modeOf, type Round } from './round.js';
import { slideDue } from './sliding.js';

/** When the piece falls or locks by itself. Its lock deadline may have passed while it was in the air beside a ledge. */
export function pieceDue(round: Round): number {
  return round.fallAt ?? Math.max(round.lockAt ?? Infinity, round.elapsed);
}

/** The exact moment of the next timer, which may lie between two milliseconds, or Infinity. */
export function timerDue(round: Round): number {
  return Math.min(pieceDue(round), slideDue(round), modeOf(round).duration ?? Infinity);
}

/** The first whole millisecond at which the round changes without an input, or null if it never does. */
export function nextDue(round: Round): number | null {
  if (round.outcome) return null;
  const due = Math.min(timerDue(round), round.rival ? timerDue(round.rival) : Infinity);
  return due === Infinity ? null : Math.ceil(due);
}
