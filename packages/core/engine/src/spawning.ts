import { endRound } from './ending.js';
import type { MutableStep } from './mutable-step.js';
import { bottomOf, type PieceType } from './pieces.js';
import { refill, rulesOf, type Round } from './round.js';
import { spawnPosition } from './stack.js';
import { startTimers } from './timers.js';

export function spawnNext(step: MutableStep): void {
  const { round } = step;
  refill(round, rulesOf(round).previews + 1);
  // Once a closed puzzle's queue is used up, the held piece comes next.
  const type = (round.upcoming[0] ?? round.hold) as PieceType;
  if (round.upcoming) round.upcoming = round.upcoming.slice(1);
  else round.hold = null;
  spawn(step, type);
}

export function canHold(round: Round): boolean {
  return rulesOf(round).hold && !round.holdUsed && (round.hold !== null || round.upcoming !== '');
}

export function swapWithHold(step: MutableStep): void {
  const { round } = step;
  const held = round.hold;
  round.hold = round.piece!.type;
  round.holdUsed = true;
  if (held) spawn(step, held);
  else spawnNext(step);
}

function spawn(step: MutableStep, type: PieceType): void {
  const { round } = step;
  round.piece = spawnPosition(round.stack, type);
  if (!round.piece) return endRound(step, { won: false, reason: 'top-out' });
  round.spin = round.fallAt = round.lockAt = null;
  round.lockRestarts = round.upwardKicks = round.lifted = 0;
  // An instant repeat moves the new piece at once. Any other repeat waits for its timer.
  round.leaning &&= round.repeatAt === null;
  round.lowestRow = bottomOf(round.piece);
  round.softDropping &&= rulesOf(round).softDropCarriesOver;
  startTimers(step);
}
