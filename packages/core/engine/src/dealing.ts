import type { Draft } from './draft.js';
import { end } from './ending.js';
import { bottomOf, type PieceType } from './pieces.js';
import { shuffled } from './random.js';
import { isClosed } from './revisions.js';
import { rulesOf, type Round } from './round.js';
import { entering } from './stack.js';
import { startTimers } from './timers.js';

export function dealNext(draft: Draft): void {
  const { round } = draft;
  const { bag, previews } = rulesOf(round);
  if (round.upcoming.length <= previews && !isClosed(round.setup)) {
    const { letters, state } = shuffled(bag, round.random);
    round.upcoming += letters;
    round.random = state;
  }
  // Once a closed puzzle's queue is used up, the held piece enters.
  const type = (round.upcoming[0] ?? round.hold) as PieceType;
  if (round.upcoming) round.upcoming = round.upcoming.slice(1);
  else round.hold = null;
  spawn(draft, type);
}

export function canHold(round: Round): boolean {
  return rulesOf(round).hold && !round.holdUsed && (round.hold !== null || round.upcoming !== '');
}

export function swapWithHold(draft: Draft): void {
  const { round } = draft;
  const held = round.hold;
  round.hold = round.piece!.type;
  round.holdUsed = true;
  if (held) spawn(draft, held);
  else dealNext(draft);
}

function spawn(draft: Draft, type: PieceType): void {
  const { round } = draft;
  round.piece = entering(round.stack, type);
  if (!round.piece) return end(draft, { won: false, reason: 'top-out' });
  round.spin = round.fallAt = round.lockAt = null;
  round.lockRestarts = round.upwardKicks = round.lifted = 0;
  // An instant repeat carries over; any other waits for its next tick.
  round.leaning &&= round.repeatAt === null;
  round.lowestRow = bottomOf(round.piece);
  round.softDropping &&= rulesOf(round).softDropCarriesOver;
  startTimers(draft);
}
