import { changeSoftDrop, press, release } from './actions.js';
import { pieceDue, timerDue } from './due.js';
import { endRound } from './ending.js';
import { hasOwnGoal } from './goals.js';
import type { Step } from './happenings.js';
import { HELD_ACTIONS, isInput, type Action, type Input, type OwnInput } from './inputs.js';
import { lock } from './locking.js';
import { LOG_LIMIT, logEntry } from './log.js';
import { fall } from './moving.js';
import { beginStep, type MutableStep } from './mutable-step.js';
import { modeOf, type Round } from './round.js';
import { changeRepeat, charge, slideDue, continueSliding } from './sliding.js';

/** Every round ends after this many milliseconds (31 years), so that times stay exact and fit the log. */
export const TIME_LIMIT = 1e12;

/** Lets time pass until the round is `time` whole milliseconds old. An earlier time changes nothing. */
export function advanceTo(before: Round, time: number): Step {
  if (typeof time !== 'number' || Number.isNaN(time)) throw new RangeError(`${time} is not a valid time.`);
  const until = Math.min(Math.floor(time), TIME_LIMIT);
  if (before.outcome || until <= before.elapsed) return { round: before, happenings: [] };
  const step = beginStep(before);
  runUntil(step, until);
  if (until === TIME_LIMIT && !step.round.outcome) endRound(step, { won: false, reason: 'time' });
  return step;
}

/** Applies an input at the round's present moment. Throws a RangeError if it isn't one. */
export function applyInput(before: Round, input: Input): Step {
  if (!isInput(input)) throw new RangeError(`${JSON.stringify(input)} is not a valid input.`);
  const unchanged = { round: before, happenings: [] };
  if (before.outcome) return unchanged;
  const step = beginStep(before);
  const opponent = opponentStepOf(step);
  const counts =
    input.type === 'rival' ? opponent && handleInput(opponent, input.input) : handleInput(step, input);
  if (!counts) return unchanged;
  addToLog(step, input);
  // An input can make something due at once, such as an instant soft drop.
  runUntil(step, before.elapsed);
  return step;
}

/** A press and its release. */
export function tap(before: Round, action: Action): Step {
  const { round, happenings } = applyInput(before, { type: 'press', action });
  return { round: applyInput(round, { type: 'release', action }).round, happenings };
}

/** The round after everything held has been released. */
export function withoutHeldInputs(round: Round): Round {
  return HELD_ACTIONS.reduce(
    (before, action) => applyInput(before, { type: 'release', action }).round,
    round,
  );
}

/** Returns whether the input counts. The release of what was not held doesn't. */
function handleInput(step: MutableStep, input: OwnInput): boolean {
  switch (input.type) {
    case 'release':
      return release(step, input.action);
    case 'press':
      press(step, input.action);
      break;
    case 'charge':
      charge(step);
      break;
    case 'repeat':
      changeRepeat(step, input.repeat);
      break;
    case 'soft-drop-speed':
      changeSoftDrop(step, input.softDrop);
      break;
    case 'resign':
      endRound(step, { won: false, reason: 'resigned' });
  }
  return true;
}

function opponentStepOf(player: MutableStep): MutableStep | null {
  return player.round.rival && { round: player.round.rival, happenings: [], player };
}

/** In a match both sides advance together. If both have a timer at the same moment, the player's runs first. */
function runUntil(step: MutableStep, until: number): void {
  const opponent = opponentStepOf(step);
  if (!opponent) return runSideUntil(step, until);
  let due = -Infinity;
  while (!step.round.outcome && due < until) {
    due = Math.min(timerDue(opponent.round), until);
    runSideUntil(step, due);
    runSideUntil(opponent, due);
  }
}

/** Each thing happens at the moment when it was due, so it doesn't matter how time is sliced. */
function runSideUntil(step: MutableStep, until: number): void {
  const { round } = step;
  for (let due = timerDue(round); !round.outcome && due <= until; due = timerDue(round)) {
    round.elapsed = due;
    if (due === modeOf(round).duration) endRound(step, { won: !hasOwnGoal(round.setup), reason: 'time' });
    else if (due === slideDue(round)) continueSliding(step, Math.min(until, pieceDue(round)));
    else if (due === round.fallAt) fall(step);
    else lock(step);
  }
  if (!round.outcome) round.elapsed = until;
}

function addToLog({ round }: MutableStep, input: Input): void {
  if (round.log === null) return;
  const log = round.log + logEntry(round.elapsed - round.loggedAt, input);
  round.log = log.length > LOG_LIMIT ? null : log;
  round.loggedAt = round.log === null ? 0 : round.elapsed;
}
