import type { Happening } from './happenings.js';
import type { Round } from './round.js';

/** A `Step` that is being computed. The engine changes this copy of the round, never the round that it was given. */
export interface MutableStep {
  readonly round: MutableRound;
  readonly happenings: Happening[];
  /** Only the step of a match's opponent has this. It is the player's step. */
  readonly player?: MutableStep;
}

export type MutableRound = { -readonly [Field in Exclude<keyof Round, 'rival'>]: Round[Field] } & {
  rival: MutableRound | null;
};

/** Copies the round. V8 is slow to spread an object that came from a spread, and listing the fields makes `place` twice as fast. */
export function beginStep(before: Round): MutableStep {
  const round: MutableRound = {
    setup: before.setup,
    elapsed: before.elapsed,
    outcome: before.outcome,
    stack: before.stack,
    piece: before.piece,
    hold: before.hold,
    holdUsed: before.holdUsed,
    upcoming: before.upcoming,
    random: before.random,
    score: before.score,
    lines: before.lines,
    lockedPieces: before.lockedPieces,
    garbageLeft: before.garbageLeft,
    featDone: before.featDone,
    streak: before.streak,
    lastClearWasDifficult: before.lastClearWasDifficult,
    spin: before.spin,
    fallAt: before.fallAt,
    lockAt: before.lockAt,
    lockRestarts: before.lockRestarts,
    lowestRow: before.lowestRow,
    upwardKicks: before.upwardKicks,
    lifted: before.lifted,
    directions: before.directions,
    repeat: before.repeat,
    repeatAt: before.repeatAt,
    leaning: before.leaning,
    softDrop: before.softDrop,
    softDropping: before.softDropping,
    rival: before.rival && beginStep(before.rival).round,
    waiting: before.waiting,
    received: before.received,
    risen: before.risen,
    log: before.log,
    loggedAt: before.loggedAt,
  };
  return { round, happenings: [] };
}
