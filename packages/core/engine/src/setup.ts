import { allowsFeat, GOAL_FEATS, type GoalFeat } from './goals.js';
import { isRepeat, type Repeat } from './handling.js';
import { MODE_NAMES, MODES, type ModeName } from './modes.js';
import { seedOf } from './random.js';
import { RULES_REVISION } from './revisions.js';
import { RULE_SETS, RULES_NAMES, TOP_SPEED_LEVEL, type RulesName } from './rules.js';
import { HEIGHT, trimmed, type Stack } from './stack.js';

/** Everything that decides how a round begins. */
export interface Setup {
  /** Of the rules. A setup without one is revision 1. */
  readonly revision?: number;
  readonly rules: RulesName;
  readonly mode: ModeName;
  readonly startLevel: number;
  /** The first random state. */
  readonly seed: number;
  /** Piece letters that are dealt before the bag. */
  readonly queue: string;
  readonly startBoard: Stack;
  readonly goalLines: number | null;
  readonly goalFeat?: GoalFeat | null;
  readonly pieceLimit: number | null;
  readonly repeat: Repeat | null;
  /** In a match against the built-in bot, its level. The engine only keeps it: the rival's moves are inputs. */
  readonly opponent?: number | null;
  /** Whether the result may enter a score list, unless it is assisted. */
  readonly ranked: boolean;
  /** Set once the player has had help, such as undo. */
  readonly assisted?: boolean;
}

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
  // It checks a copy, because `every` would pass over the holes of a sparse array.
  return Array.isArray(rows) && rows.length <= HEIGHT && [...rows].every(isRow);
}

/** Null, or a whole number from 1 to `most`. */
function isLimit(count: number | null, most?: number): boolean {
  return count === null || isCount(count, most);
}

function isCount(count: number, most = Infinity): boolean {
  return Number.isSafeInteger(count) && count >= 1 && count <= most;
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

/** Fills in the defaults. Throws a RangeError that names the first bad option. */
export function setupOf(options: RoundOptions): Setup {
  const {
    revision = isStoredSetup(options) ? 1 : RULES_REVISION,
    rules = 'bib',
    mode = 'marathon',
    startLevel = 1,
    seed = 0,
    queue = '',
    startBoard = [],
    goalLines = null,
    goalFeat = null,
    pieceLimit = null,
    repeat = RULE_SETS[rules]?.repeat,
    opponent = null,
    ranked = false,
    assisted = false,
  } = options;
  const valid = {
    revision: isCount(revision, RULES_REVISION),
    rules: RULES_NAMES.includes(rules),
    mode: MODE_NAMES.includes(mode),
    startLevel: isCount(startLevel, TOP_SPEED_LEVEL),
    seed: typeof seed === 'string' || Number.isFinite(seed),
    queue: isQueue(queue),
    startBoard: isStartBoard(startBoard),
    goalLines: isLimit(goalLines),
    goalFeat:
      goalFeat === null ||
      (GOAL_FEATS.includes(goalFeat) && RULES_NAMES.includes(rules) && allowsFeat(rules, goalFeat)),
    pieceLimit: isLimit(pieceLimit),
    repeat: isRepeat(repeat),
    opponent: isLimit(opponent, TOP_OPPONENT),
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
