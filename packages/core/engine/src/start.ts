import { dealNext } from './dealing.js';
import type { Draft, DraftRound } from './draft.js';
import { firstGarbage } from './garbage.js';
import { MODES } from './modes.js';
import type { Round } from './round.js';
import { setupOf, type RoundOptions, type Setup } from './setup.js';

/** A round at its first moment, with the first piece on the field. Throws a RangeError on a bad option. */
export function startRound(options: RoundOptions = {}): Round {
  return roundFrom(setupOf(options));
}

/** Like `startRound`, for a setup that is complete and known to be valid. */
export function roundFrom(setup: Setup): Round {
  const draft: Draft = { round: beforeFirstPiece(setup), happenings: [] };
  if (MODES[setup.mode].match) {
    draft.round.rival = { ...beforeFirstPiece(rivalSetupOf(setup)), log: null };
    dealNext({ round: draft.round.rival, happenings: [] });
  }
  dealNext(draft);
  return draft.round;
}

/** The rival has the same pieces and the same start. A puzzle's goals and limit are the player's alone. */
export function rivalSetupOf(setup: Setup): Setup {
  return { ...setup, goalLines: null, goalFeat: null, pieceLimit: null };
}

function beforeFirstPiece(setup: Setup): DraftRound {
  return {
    setup,
    elapsed: 0,
    outcome: null,
    stack: [...setup.startBoard, ...firstGarbage(setup)],
    piece: null,
    hold: null,
    holdUsed: false,
    upcoming: setup.queue,
    random: setup.seed,
    score: 0,
    lines: 0,
    lockedPieces: 0,
    garbageLeft: MODES[setup.mode].garbage,
    featDone: false,
    streak: 0,
    lastClearWasDifficult: false,
    spin: null,
    fallAt: null,
    lockAt: null,
    lockRestarts: 0,
    lowestRow: 0,
    upwardKicks: 0,
    lifted: 0,
    directions: [],
    repeat: setup.repeat,
    repeatAt: null,
    leaning: false,
    softDrop: null,
    softDropping: false,
    rival: null,
    waiting: '',
    received: 0,
    risen: 0,
    log: '',
    loggedAt: 0,
  };
}
