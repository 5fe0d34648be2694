import { canHold, swapWithHold } from './dealing.js';
import type { Draft } from './draft.js';
import type { SoftDrop } from './handling.js';
import type { Action } from './inputs.js';
import { lock } from './locking.js';
import { fall, hardDrop, steer } from './moving.js';
import { countsUpwardKicks } from './revisions.js';
import { modeOf, rulesOf } from './round.js';
import { UPWARD_KICK_LIMIT } from './rules.js';
import { startSliding, stopSliding } from './sliding.js';
import { isResting } from './stack.js';
import { startTimers } from './timers.js';
import { turned, type Quarters } from './turning.js';

/** Each answers whether the press had an effect. */
const PRESSES: Record<Action, (draft: Draft) => boolean> = {
  left: (draft) => startSliding(draft, 'left'),
  right: (draft) => startSliding(draft, 'right'),
  'rotate-left': (draft) => turn(draft, -1),
  'rotate-right': (draft) => turn(draft, 1),
  'rotate-180': (draft) => rulesOf(draft.round).halfTurn && turn(draft, 2),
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
  if (action === 'left' || action === 'right') return stopSliding(draft, action);
  if (action !== 'soft-drop' || !round.softDropping) return false;
  round.softDropping = false;
  restartFall(draft);
  return true;
}

export function changeSoftDrop(draft: Draft, softDrop: SoftDrop | null): void {
  draft.round.softDrop = softDrop;
  if (draft.round.softDropping) restartFall(draft);
}

function restartFall(draft: Draft): void {
  draft.round.fallAt = null;
  startTimers(draft);
}

function turn(draft: Draft, quarters: Quarters): boolean {
  const { round } = draft;
  const from = round.piece!;
  if (!rulesOf(round).turnsWhileResting && isResting(round.stack, from)) return false;
  const result = turned(round.stack, from, quarters);
  if (!result || !allowKick(draft, from.y - result.piece.y)) return false;
  steer(draft, result.piece, result.spin);
  return true;
}

/** Keeps count of the rows by which a kick lifts the piece, unless it is a lift too many. */
function allowKick({ round }: Draft, lift: number): boolean {
  if (!countsUpwardKicks(round.setup)) return true;
  if (lift > 0 && modeOf(round).gravity) {
    if (round.upwardKicks === UPWARD_KICK_LIMIT) return false;
    round.upwardKicks++;
  }
  round.lifted = Math.max(0, round.lifted + lift);
  return true;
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
