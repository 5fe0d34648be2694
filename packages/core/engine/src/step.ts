import { changeSoftDrop, press, release } from './actions.js';
import { draftOf, type Draft } from './draft.js';
import { pieceDue, timerDue } from './due.js';
import { end } from './ending.js';
import { hasOwnGoal } from './goals.js';
import type { Step } from './happenings.js';
import { HELD_ACTIONS, isInput, type Action, type Input, type OwnInput } from './inputs.js';
import { lock } from './locking.js';
import { LOG_LIMIT, logEntry } from './log.js';
import { fall } from './moving.js';
import { modeOf, type Round } from './round.js';
import { changeRepeat, charge, slideDue, slideOn } from './sliding.js';

/** Every round ends after this many milliseconds (31 years), so that times stay exact and fit the log. */
export const TIME_LIMIT = 1e12;

/** Lets time pass until the round is `time` whole milliseconds old. An earlier time changes nothing. */
export function advanceTo(before: Round, time: number): Step {
  if (typeof time !== 'number' || Number.isNaN(time)) throw new RangeError(`${time} is not a valid time.`);
  const until = Math.min(Math.floor(time), TIME_LIMIT);
  if (before.outcome || until <= before.elapsed) return { round: before, happenings: [] };
  const draft = draftOf(before);
  runUntil(draft, until);
  if (until === TIME_LIMIT && !draft.round.outcome) end(draft, { won: false, reason: 'time' });
  return draft;
}

/** Applies an input at the round's present moment. Throws a RangeError if it isn't one. */
export function applyInput(before: Round, input: Input): Step {
  if (!isInput(input)) throw new RangeError(`${JSON.stringify(input)} is not a valid input.`);
  const unchanged = { round: before, happenings: [] };
  if (before.outcome) return unchanged;
  const draft = draftOf(before);
  const rival = rivalOf(draft);
  const counts = input.type === 'rival' ? rival && obey(rival, input.input) : obey(draft, input);
  if (!counts) return unchanged;
  record(draft, input);
  // An input can make something due at once, such as an instant soft drop.
  runUntil(draft, before.elapsed);
  return draft;
}

/** A press and its release. */
export function tap(before: Round, action: Action): Step {
  const { round, happenings } = applyInput(before, { type: 'press', action });
  return { round: applyInput(round, { type: 'release', action }).round, happenings };
}

/** The round after everything held has been let go. */
export function withoutHeldInputs(round: Round): Round {
  return HELD_ACTIONS.reduce(
    (before, action) => applyInput(before, { type: 'release', action }).round,
    round,
  );
}

/** Answers whether the input counts. The release of what was not held doesn't. */
function obey(draft: Draft, input: OwnInput): boolean {
  switch (input.type) {
    case 'release':
      return release(draft, input.action);
    case 'press':
      press(draft, input.action);
      break;
    case 'charge':
      charge(draft);
      break;
    case 'repeat':
      changeRepeat(draft, input.repeat);
      break;
    case 'soft-drop-speed':
      changeSoftDrop(draft, input.softDrop);
      break;
    case 'resign':
      end(draft, { won: false, reason: 'resigned' });
  }
  return true;
}

function rivalOf(player: Draft): Draft | null {
  return player.round.rival && { round: player.round.rival, happenings: [], player };
}

/** In a match the two sides keep in step, and the player's timer comes first where both are due at once. */
function runUntil(draft: Draft, until: number): void {
  const rival = rivalOf(draft);
  if (!rival) return runSideUntil(draft, until);
  let due = -Infinity;
  while (!draft.round.outcome && due < until) {
    due = Math.min(timerDue(rival.round), until);
    runSideUntil(draft, due);
    runSideUntil(rival, due);
  }
}

/** Each thing happens at the moment when it was due, so it doesn't matter how time is sliced. */
function runSideUntil(draft: Draft, until: number): void {
  const { round } = draft;
  for (let due = timerDue(round); !round.outcome && due <= until; due = timerDue(round)) {
    round.elapsed = due;
    if (due === modeOf(round).duration) end(draft, { won: !hasOwnGoal(round.setup), reason: 'time' });
    else if (due === slideDue(round)) slideOn(draft, Math.min(until, pieceDue(round)));
    else if (due === round.fallAt) fall(draft);
    else lock(draft);
  }
  if (!round.outcome) round.elapsed = until;
}

function record({ round }: Draft, input: Input): void {
  if (round.log === null) return;
  const log = round.log + logEntry(round.elapsed - round.loggedAt, input);
  round.log = log.length > LOG_LIMIT ? null : log;
  round.loggedAt = round.log === null ? 0 : round.elapsed;
}
