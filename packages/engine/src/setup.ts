import { dealNext } from './dealing.js';
import { firstGarbage } from './garbage.js';
import { allowsFeat, GOAL_FEATS } from './goals.js';
import { isRepeat } from './handling.js';
import { MODE_NAMES, MODES } from './modes.js';
import { seedOf } from './random.js';
import { RULES_REVISION } from './revisions.js';
import type { Draft, DraftRound, Round, Setup } from './round.js';
import { RULE_SETS, RULES_NAMES, TOP_SPEED_LEVEL } from './rules.js';
import { HEIGHT, trimmed } from './stack.js';

export const QUEUE_LIMIT = 1000;
/** The highest level of the built-in bot. */
export const TOP_OPPONENT = 10;

/** A setup in which everything is optional. A text `seed` gives the same pieces as that attribute. */
export type RoundOptions = Partial<Omit<Setup, 'seed'>> & { readonly seed?: number | string };

export function isQueue(letters: string): boolean {
  return typeof letters === 'string' && letters.length <= QUEUE_LIMIT && /^[IOTSZJL]*$/.test(letters);
}

/** Ten cells, at least one of them empty. */
export function isRow(row: string): boolean {
  return typeof row === 'string' && /^[.IOTSZJLX]{10}$/.test(row) && row.includes('.');
}

export function isStartBoard(rows: readonly string[]): boolean {
  return Array.isArray(rows) && rows.length <= HEIGHT && Array.from<string>(rows).every(isRow);
}

function isLimit(count: number | null): boolean {
  return count === null || (Number.isSafeInteger(count) && count >= 1);
}

/** A round at its first moment, with the first piece on the field. Throws a RangeError on a bad option. */
export function startRound(options: RoundOptions = {}): Round {
  return roundFrom(setupOf(options));
}

/** Like `startRound`, for a setup that is complete and known to be valid. */
export function roundFrom(setup: Setup): Round {
  const draft: Draft = { round: undealt(setup), happenings: [] };
  if (MODES[setup.mode].match) {
    draft.round.rival = { ...undealt(rivalSetupOf(setup)), log: null };
    dealNext({ round: draft.round.rival, happenings: [] });
  }
  dealNext(draft);
  return draft.round;
}

/** The rival has the same pieces and the same start. A puzzle's goals and limit are the player's alone. */
export function rivalSetupOf(setup: Setup): Setup {
  return { ...setup, goalLines: null, goalFeat: null, pieceLimit: null };
}

function undealt(setup: Setup): DraftRound {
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

const STORED_FIELDS = [
  'rules',
  'mode',
  'startLevel',
  'seed',
  'queue',
  'startBoard',
  'goalLines',
  'pieceLimit',
  'repeat',
  'ranked',
];

/** A program may hand over the setup of an old save or replay, which must play as it did. */
function isStoredSetup(options: RoundOptions): boolean {
  return STORED_FIELDS.every((field) => field in options);
}

function setupOf(options: RoundOptions): Setup {
  const { rules = 'bib', mode = 'marathon', startLevel = 1, seed = 0, queue = '', startBoard = [] } = options;
  const { goalLines = null, pieceLimit = null, repeat = RULE_SETS[rules]?.repeat, ranked = false } = options;
  const {
    revision = isStoredSetup(options) ? 1 : RULES_REVISION,
    assisted = false,
    goalFeat = null,
    opponent = null,
  } = options;
  const valid = {
    revision: Number.isInteger(revision) && revision >= 1 && revision <= RULES_REVISION,
    rules: RULES_NAMES.includes(rules),
    mode: MODE_NAMES.includes(mode),
    startLevel: Number.isInteger(startLevel) && startLevel >= 1 && startLevel <= TOP_SPEED_LEVEL,
    seed: typeof seed === 'string' || Number.isFinite(seed),
    queue: isQueue(queue),
    startBoard: isStartBoard(startBoard),
    goalLines: isLimit(goalLines),
    goalFeat:
      goalFeat === null ||
      (GOAL_FEATS.includes(goalFeat) && RULES_NAMES.includes(rules) && allowsFeat(rules, goalFeat)),
    pieceLimit: isLimit(pieceLimit),
    repeat: isRepeat(repeat),
    opponent: opponent === null || (isLimit(opponent) && opponent <= TOP_OPPONENT),
    ranked: typeof ranked === 'boolean',
    assisted: typeof assisted === 'boolean',
  };
  for (const name of Object.keys(valid) as (keyof typeof valid)[]) {
    if (!valid[name]) throw new RangeError(`${JSON.stringify(options[name])} is not a valid ${name}.`);
  }
  return {
    revision,
    rules,
    mode,
    startLevel,
    seed: typeof seed === 'string' ? seedOf(seed) : seed >>> 0,
    queue,
    startBoard: trimmed(startBoard),
    goalLines,
    ...(goalFeat && { goalFeat }),
    pieceLimit,
    repeat: repeat && { delay: repeat.delay, interval: repeat.interval },
    ...(opponent && MODES[mode].match && { opponent }),
    ranked,
    ...(assisted && { assisted }),
  };
}
