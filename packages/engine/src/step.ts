import { changeRepeat, press, release, repeatSlide } from './actions.js';
import { end } from './ending.js';
import type { Input } from './inputs.js';
import { lock } from './locking.js';
import { LOG_LIMIT, logEntry } from './log.js';
import { fall } from './moving.js';
import { modeOf, type Draft, type Round, type Step } from './round.js';
import { nextDue } from './timers.js';

/** Lets time pass until the round is `time` whole milliseconds old. */
export function advanceTo(before: Round, time: number): Step {
  const until = Math.floor(time);
  if (before.outcome || !(until >= before.elapsed)) return { round: before, happenings: [] };
  const draft: Draft = { round: { ...before }, happenings: [] };
  runUntil(draft, until);
  return draft;
}

/** Applies an input at the round's present moment. */
export function applyInput(before: Round, input: Input): Step {
  const unchanged = { round: before, happenings: [] };
  if (before.outcome) return unchanged;
  const draft: Draft = { round: { ...before }, happenings: [] };
  if (input.type === 'repeat') changeRepeat(draft, input.repeat);
  else if (input.type === 'press') press(draft, input.action);
  else if (!release(draft, input.action)) return unchanged;
  record(draft, input);
  runUntil(draft, before.elapsed);
  return draft;
}

/** Each thing happens at the moment when it was due, so it doesn't matter how time is sliced. */
function runUntil(draft: Draft, until: number): void {
  const { round } = draft;
  for (let due = nextDue(round); due !== null && due <= until; due = nextDue(round)) {
    round.elapsed = due;
    if (due === modeOf(round).duration) end(draft, { won: round.setup.goalLines === null, reason: 'time' });
    else if (due === round.repeatAt) repeatSlide(draft);
    else if (due === round.fallAt) fall(draft);
    else lock(draft);
  }
  if (!round.outcome) round.elapsed = until;
}

function record({ round }: Draft, input: Input): void {
  if (round.log === null) return;
  const log = round.log + logEntry(round.elapsed - round.loggedAt, input);
  round.log = log.length > LOG_LIMIT ? null : log;
  round.loggedAt = round.elapsed;
}
