import { firstGarbage } from './garbage.js';
import { MODES } from './modes.js';
import type { MutableStep, MutableRound } from './mutable-step.js';
import type { Round } from './round.js';
import { setupOf, type RoundOptions, type Setup } from './setup.js';
import { spawnNext } from './spawning.js';

/** A round at its first moment, with the first piece on the field. Throws a RangeError on an unknown or bad option. */
export function startRound(options: RoundOptions = {}): Round {
  return roundFrom(setupOf(options));
}

/** Like `startRound`, for a setup that is complete and known to be valid. */
export function roundFrom(setup: Setup): Round {
  const step: MutableStep = { round: beforeFirstPiece(setup), happenings: [] };
  if (MODES[setup.mode].match) {
    step.round.rival = { ...beforeFirstPiece(opponentSetupOf(setup)), log: null };
    spawnNext({ round: step.round.rival, happenings: [] });
  }
  spawnNext(step);
  return step.round;
}

/** The opponent has the same pieces and the same start. A puzzle's goals and limit apply only to the player. */
export function opponentSetupOf(setup: Setup): Setup {
  return { ...setup, goalLines: null, goalFeat: null, pieceLimit: null };
}

function beforeFirstPiece(setup: Setup): MutableRound {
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
