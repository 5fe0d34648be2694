import type { Draft } from './draft.js';
import { lock } from './locking.js';
import { bottomOf, shifted, type Piece } from './pieces.js';
import { rulesOf } from './round.js';
import { LOCK_DELAY } from './rules.js';
import { dropped, isResting } from './stack.js';
import { startTimers } from './timers.js';
import type { Spin } from './turning.js';

/** Puts the piece where a sideways move or a turn has taken it. */
export function steer(draft: Draft, piece: Piece, spin: Spin | null): void {
  const { round } = draft;
  moveTo(draft, piece, spin);
  if (locksOnContact(draft)) return lock(draft);
  if (round.lockAt !== null && round.lockRestarts < rulesOf(round).lockRestarts) {
    round.lockRestarts++;
    round.lockAt = round.elapsed + LOCK_DELAY;
  }
  startTimers(draft);
}

/** One row down. There must be room. */
export function fall(draft: Draft): void {
  const { round } = draft;
  moveTo(draft, shifted(round.piece!, 0, 1), null);
  round.fallAt = round.lockAt = null;
  if (round.lifted) round.lifted--;
  else if (round.softDropping) round.score += rulesOf(round).softDropPoints;
  if (locksOnContact(draft)) lock(draft);
  else startTimers(draft);
}

export function hardDrop(draft: Draft): void {
  const { round } = draft;
  const landed = dropped(round.stack, round.piece!);
  const rows = landed.y - round.piece!.y;
  if (rows) moveTo(draft, landed, null);
  round.score += rows * rulesOf(round).hardDropPoints;
  lock(draft);
}

function moveTo({ round }: Draft, piece: Piece, spin: Spin | null): void {
  round.piece = piece;
  round.spin = spin;
  if (bottomOf(piece) > round.lowestRow) {
    round.lowestRow = bottomOf(piece);
    round.lockRestarts = 0;
    round.lockAt = null;
  }
}

/** A piece that has used up its lock restarts gets no further delay. */
function locksOnContact({ round }: Draft): boolean {
  const allowed = rulesOf(round).lockRestarts;
  return allowed > 0 && round.lockRestarts === allowed && isResting(round.stack, round.piece!);
}
