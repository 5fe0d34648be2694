import type { SoftDrop } from './handling.js';
import type { Action } from './inputs.js';
import { lock } from './locking.js';
import { fall, hardDrop, moveOrTurn } from './moving.js';
import type { MutableStep } from './mutable-step.js';
import { countsUpwardKicks } from './revisions.js';
import { modeOf, rulesOf } from './round.js';
import { UPWARD_KICK_LIMIT } from './rules.js';
import { startSliding, stopSliding } from './sliding.js';
import { canHold, swapWithHold } from './spawning.js';
import { isResting } from './stack.js';
import { startTimers } from './timers.js';
import { turned, type Quarters } from './turning.js';

/** Each function returns whether the press had an effect. */
const PRESSES: Record<Action, (step: MutableStep) => boolean> = {
  left: (step) => startSliding(step, 'left'),
  right: (step) => startSliding(step, 'right'),
  'rotate-left': (step) => turn(step, -1),
  'rotate-right': (step) => turn(step, 1),
  'rotate-180': (step) => rulesOf(step.round).halfTurn && turn(step, 2),
  'soft-drop': startSoftDrop,
  'hard-drop': (step) => {
    hardDrop(step);
    return true;
  },
  hold: (step) => {
    const allowed = canHold(step.round);
    if (allowed) swapWithHold(step);
    return allowed;
  },
};

export function press(step: MutableStep, action: Action): void {
  // The action is reported before the lock that it may cause.
  const happening = { type: 'action' as const, action, applied: false };
  step.happenings.push(happening);
  happening.applied = PRESSES[action](step);
}

/** Returns whether the action was held. */
export function release(step: MutableStep, action: Action): boolean {
  const { round } = step;
  if (action === 'left' || action === 'right') return stopSliding(step, action);
  if (action !== 'soft-drop' || !round.softDropping) return false;
  round.softDropping = false;
  restartFall(step);
  return true;
}

export function changeSoftDrop(step: MutableStep, softDrop: SoftDrop | null): void {
  step.round.softDrop = softDrop;
  if (step.round.softDropping) restartFall(step);
}

function restartFall(step: MutableStep): void {
  step.round.fallAt = null;
  startTimers(step);
}

function turn(step: MutableStep, quarters: Quarters): boolean {
  const { round } = step;
  const from = round.piece!;
  if (!rulesOf(round).turnsWhileResting && isResting(round.stack, from)) return false;
  const result = turned(round.stack, from, quarters);
  if (!result || !allowKick(step, from.y - result.piece.y)) return false;
  moveOrTurn(step, result.piece, result.spin);
  return true;
}

/** Counts an upward kick and the rows by which it lifts the piece. Returns false if the piece has none left. */
function allowKick({ round }: MutableStep, lift: number): boolean {
  if (!countsUpwardKicks(round.setup)) return true;
  if (lift > 0 && modeOf(round).gravity) {
    if (round.upwardKicks === UPWARD_KICK_LIMIT) return false;
    round.upwardKicks++;
  }
  round.lifted = Math.max(0, round.lifted + lift);
  return true;
}

function startSoftDrop(step: MutableStep): boolean {
  const { round } = step;
  const resting = isResting(round.stack, round.piece!);
  if (resting && !modeOf(round).gravity) {
    // This press only locks. If it stayed held, it would move the next piece down before the player sees it.
    round.softDropping = false;
    lock(step);
    return true;
  }
  round.softDropping = true;
  if (!resting) fall(step);
  return !resting;
}
