import type { Happening } from './happenings.js';
import type { Round } from './round.js';

/** A step in the making. The engine changes this private copy, never the round that it was given. */
export interface Draft {
  readonly round: DraftRound;
  readonly happenings: Happening[];
  /** On the draft of a match's rival, that of the player. */
  readonly player?: Draft;
}

export type DraftRound = { -readonly [Field in Exclude<keyof Round, 'rival'>]: Round[Field] } & {
  rival: DraftRound | null;
};

/** Begins a step. Spelled out because V8 is slow with spreads of spreads: this halves a bot's running time. */
export function draftOf(before: Round): Draft {
  const round: DraftRound = {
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
    rival: before.rival && draftOf(before.rival).round,
    waiting: before.waiting,
    received: before.received,
    risen: before.risen,
    log: before.log,
    loggedAt: before.loggedAt,
  };
  return { round, happenings: [] };
}
