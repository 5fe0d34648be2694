import { canHold, swapWithHold } from './dealing.js';
import type { Action } from './inputs.js';
import { lock } from './locking.js';
import { fall, hardDrop, steer } from './moving.js';
import { shifted } from './pieces.js';
import { modeOf, rulesOf, type Draft } from './round.js';
import type { Repeat } from './rules.js';
import { fits, isResting } from './stack.js';
import { startTimers } from './timers.js';
import { turned } from './turning.js';

type Direction = 'left' | 'right';

/** Each answers whether the press had an effect. */
const PRESSES: Record<Action, (draft: Draft) => boolean> = {
  left: (draft) => startSliding(draft, 'left'),
  right: (draft) => startSliding(draft, 'right'),
  'rotate-left': (draft) => turn(draft, -1),
  'rotate-right': (draft) => turn(draft, 1),
  'soft-drop': startSoftDrop,
  'hard-drop': (draft) => {
    hardDrop(draft);
    return true;
  },
  hold: (draft) => {
    const allowed = canHold(draft.round);
    if (allowed) swapWithHold(draft);
    return allowed;
  },
};

export function press(draft: Draft, action: Action): void {
  // Reported ahead of the lock that it may cause.
  const happening = { type: 'action' as const, action, applied: false };
  draft.happenings.push(happening);
  happening.applied = PRESSES[action](draft);
}

/** Answers whether the action was held. */
export function release(draft: Draft, action: Action): boolean {
  const { round } = draft;
  if (action === 'soft-drop' && round.softDropping) {
    round.softDropping = false;
    round.fallAt = null;
    startTimers(draft);
    return true;
  }
  const index = round.directions.indexOf(action as Direction);
  if (index < 0) return false;
  const wasInCharge = index === round.directions.length - 1;
  round.directions = round.directions.filter((direction) => direction !== action);
  if (wasInCharge) awaitRepeat(draft, 'delay');
  return true;
}

export function changeRepeat(draft: Draft, repeat: Repeat | null): void {
  draft.round.repeat = repeat && { delay: repeat.delay, interval: repeat.interval };
  awaitRepeat(draft, 'delay');
}

/** One repeat of the held direction. Nothing else happens before `quietUntil`. */
export function repeatSlide(draft: Draft, quietUntil: number): void {
  const { round } = draft;
  const action = round.directions.at(-1)!;
  awaitRepeat(draft, 'interval');
  if (canSlide(draft, action)) {
    draft.happenings.push({ type: 'action', action, applied: true });
    slide(draft, action);
  } else {
    // The way stays blocked, so skip those repeats at once: a day against the wall costs no time.
    const { interval } = round.repeat!;
    round.repeatAt! += Math.floor((Math.floor(quietUntil) - round.elapsed) / interval) * interval;
  }
}

function awaitRepeat({ round }: Draft, wait: keyof Repeat): void {
  round.repeatAt = round.repeat && round.directions.length ? round.elapsed + round.repeat[wait] : null;
}

function startSliding(draft: Draft, direction: Direction): boolean {
  const { round } = draft;
  round.directions = [...round.directions.filter((held) => held !== direction), direction];
  awaitRepeat(draft, 'delay');
  const possible = canSlide(draft, direction);
  if (possible) slide(draft, direction);
  return possible;
}

const COLUMNS = { left: -1, right: 1 };

function canSlide({ round }: Draft, direction: Direction): boolean {
  return fits(round.stack, round.piece!, COLUMNS[direction]);
}

function slide(draft: Draft, direction: Direction): void {
  steer(draft, shifted(draft.round.piece!, COLUMNS[direction], 0), null);
}

function turn(draft: Draft, direction: 1 | -1): boolean {
  const { round } = draft;
  if (!rulesOf(round).turnsWhileResting && isResting(round.stack, round.piece!)) return false;
  const result = turned(round.stack, round.piece!, direction);
  if (result) steer(draft, result.piece, result.spin);
  return result !== null;
}

function startSoftDrop(draft: Draft): boolean {
  const { round } = draft;
  const resting = isResting(round.stack, round.piece!);
  if (resting && !modeOf(round).gravity) {
    // This press is spent on locking; held on, it would send the next piece down unseen.
    round.softDropping = false;
    lock(draft);
    return true;
  }
  round.softDropping = true;
  if (!resting) fall(draft);
  return !resting;
}
