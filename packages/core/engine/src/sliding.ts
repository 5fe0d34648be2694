import type { Draft } from './draft.js';
import type { Repeat } from './handling.js';
import { SIDEWAYS, type Direction } from './inputs.js';
import { steer } from './moving.js';
import { shifted } from './pieces.js';
import { slipsIntoGaps } from './revisions.js';
import { rulesOf, type Round } from './round.js';
import { fits } from './stack.js';

/** Answers whether the piece has moved. */
export function startSliding(draft: Draft, direction: Direction): boolean {
  const { round } = draft;
  round.directions = [...round.directions.filter((held) => held !== direction), direction];
  awaitFirstRepeat(draft);
  const possible = canSlide(round);
  if (possible) slide(draft);
  else
    round.leaning = round.repeat !== null && rulesOf(round).blockedPressWaits && slipsIntoGaps(round.setup);
  return possible;
}

/** Answers whether the direction was held. */
export function stopSliding(draft: Draft, direction: Direction): boolean {
  const { round } = draft;
  if (!round.directions.includes(direction)) return false;
  const wasInCharge = round.directions.at(-1) === direction;
  round.directions = round.directions.filter((held) => held !== direction);
  if (wasInCharge) awaitFirstRepeat(draft);
  return true;
}

export function changeRepeat(draft: Draft, repeat: Repeat | null): void {
  draft.round.repeat = repeat && { delay: repeat.delay, interval: repeat.interval };
  awaitFirstRepeat(draft);
}

/** Skips the wait for the first repeat. */
export function charge({ round }: Draft): void {
  if (round.repeatAt !== null) round.repeatAt = round.elapsed + round.repeat!.interval;
}

/** When the held direction next acts, or Infinity. */
export function slideDue(round: Round): number {
  return round.leaning && canSlide(round) ? round.elapsed : (round.repeatAt ?? Infinity);
}

/** A repeat of the held direction, or its slip into a gap. Nothing else happens before `quietUntil`. */
export function slideOn(draft: Draft, quietUntil: number): void {
  const { round } = draft;
  const { interval } = round.repeat!;
  round.repeatAt = repeatAfterSlide(round, interval);
  if (canSlide(round)) {
    draft.happenings.push({ type: 'action', action: round.directions.at(-1)!, applied: true });
    slide(draft);
  } else if (interval) {
    // The way stays blocked, so skip those repeats at once: a day against the wall costs no time.
    round.repeatAt! += Math.floor((Math.floor(quietUntil) - round.elapsed) / interval) * interval;
  }
  if (round.outcome) return;
  // An instant repeat has no timer, and leans for as long as it is held.
  round.leaning = round.repeatAt === null || (slipsIntoGaps(round.setup) && !canSlide(round));
}

function repeatAfterSlide({ repeatAt, elapsed }: Round, interval: number): number | null {
  if (repeatAt === null) return null;
  if (repeatAt === elapsed) return interval ? elapsed + interval : null;
  // A slip into a gap comes between two repeats, and the next one keeps its distance.
  return Math.max(repeatAt, Math.ceil(elapsed) + interval);
}

/** In the direction that is in charge. */
function canSlide(round: Round): boolean {
  return fits(round.stack, round.piece!, SIDEWAYS[round.directions.at(-1)!]);
}

function slide(draft: Draft): void {
  const { piece, directions } = draft.round;
  steer(draft, shifted(piece!, SIDEWAYS[directions.at(-1)!], 0), null);
}

function awaitFirstRepeat({ round }: Draft): void {
  round.repeatAt = round.repeat && round.directions.length ? round.elapsed + round.repeat.delay : null;
  round.leaning = false;
}
