import { lock } from './locking.js';
import type { MutableStep } from './mutable-step.js';
import { bottomOf, shifted, type Piece } from './pieces.js';
import { rulesOf } from './round.js';
import { LOCK_DELAY } from './rules.js';
import type { Spin } from './spins.js';
import { dropped, isResting } from './stack.js';
import { startTimers } from './timers.js';

/** Puts the piece where a sideways move or a turn has taken it. */
export function moveOrTurn(step: MutableStep, piece: Piece, spin: Spin | null): void {
  const { round } = step;
  moveTo(step, piece, spin);
  if (locksOnContact(step)) return lock(step);
  if (round.lockAt !== null && round.lockRestarts < rulesOf(round).lockRestarts) {
    round.lockRestarts++;
    round.lockAt = round.elapsed + LOCK_DELAY;
  }
  startTimers(step);
}

/** Moves the piece one row down. The caller has checked that it fits. */
export function fall(step: MutableStep): void {
  const { round } = step;
  moveTo(step, shifted(round.piece!, 0, 1), null);
  round.fallAt = round.lockAt = null;
  if (round.lifted) round.lifted--;
  else if (round.softDropping) round.score += rulesOf(round).softDropPoints;
  if (locksOnContact(step)) lock(step);
  else startTimers(step);
}

export function hardDrop(step: MutableStep): void {
  const { round } = step;
  const landed = dropped(round.stack, round.piece!);
  const rows = landed.y - round.piece!.y;
  if (rows) moveTo(step, landed, null);
  round.score += rows * rulesOf(round).hardDropPoints;
  lock(step);
}

function moveTo({ round }: MutableStep, piece: Piece, spin: Spin | null): void {
  round.piece = piece;
  round.spin = spin;
  if (bottomOf(piece) > round.lowestRow) {
    round.lowestRow = bottomOf(piece);
    round.lockRestarts = 0;
    round.lockAt = null;
  }
}

/** A piece that has used up its lock restarts gets no further delay. */
function locksOnContact({ round }: MutableStep): boolean {
  const allowed = rulesOf(round).lockRestarts;
  return allowed > 0 && round.lockRestarts === allowed && isResting(round.stack, round.piece!);
}
