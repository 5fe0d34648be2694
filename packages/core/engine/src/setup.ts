import { allowsFeat, type GoalFeat } from './feats.js';
import { countUpTo } from './field-types.js';
import { isRepeat, type Repeat } from './handling.js';
import { MODES } from './modes.js';
import { seedOf } from './random.js';
import { RULES_REVISION, type WithRevision } from './revisions.js';
import { ROUND_DEFAULTS, ROUND_FIELD_NAMES, ROUND_FIELDS, type RoundFields } from './round-fields.js';
import { RULE_SETS, RULES_NAMES, type RulesName } from './rules.js';
import { trimmed } from './stack.js';
import { variantFieldsOf } from './variant.js';

/** Everything that decides how a round begins. */
export interface Setup extends WithRevision, Omit<RoundFields, 'seed'> {
  /** The first random state. */
  readonly seed: number;
  readonly repeat: Repeat | null;
  /** Whether the result may enter a score list, unless it is assisted. */
  readonly ranked: boolean;
  /** It is set once the player has had help, such as undo. */
  readonly assisted?: boolean;
}

/** A setup in which everything is optional. A text `seed` gives the same pieces as that attribute. */
export type RoundOptions = Partial<Omit<Setup, 'seed'>> & { readonly seed?: number | string };

/** The engine has no random source and no bot, so `seed` and `opponent` have other defaults than in a game. */
const OPTION_DEFAULTS = { ...ROUND_DEFAULTS, seed: 0, opponent: null };

const OPTION_NAMES = [...ROUND_FIELD_NAMES, 'repeat', 'ranked', 'assisted', 'revision'];

/** Fills in the defaults. Throws a RangeError that names the first unknown or bad option. */
export function setupOf(options: RoundOptions): Setup {
  const unknown = Object.keys(options).find((name) => !OPTION_NAMES.includes(name));
  if (unknown !== undefined)
    throw new RangeError(`"${unknown}" is not an option of a round. These are: ${OPTION_NAMES.join(', ')}.`);
  const fields = checkedFields(options);
  const { rules, mode, seed, startBoard, goalFeat } = fields;
  const {
    revision = RULES_REVISION,
    repeat = RULE_SETS[rules].repeat,
    ranked = false,
    assisted = false,
  } = options;
  check('revision', revision, countUpTo(RULES_REVISION).isValid(revision));
  check('goalFeat', goalFeat, !goalFeat || allowsFeat(rules, goalFeat));
  check('repeat', repeat, isRepeat(repeat));
  check('ranked', ranked, typeof ranked === 'boolean');
  check('assisted', assisted, typeof assisted === 'boolean');
  if (!MODES[mode].match) delete fields.opponent;
  return {
    revision,
    ...fields,
    seed: typeof seed === 'string' ? seedOf(seed) : seed >>> 0,
    startBoard: trimmed(startBoard),
    repeat: repeat && { delay: repeat.delay, interval: repeat.interval },
    ranked,
    ...(assisted && { assisted }),
  };
}

type CheckedFields = Omit<RoundFields, 'seed' | 'opponent'> & { seed: number | string; opponent?: number };

function checkedFields(options: RoundOptions): CheckedFields {
  const fields: Record<string, unknown> = {};
  for (const name of ROUND_FIELD_NAMES) {
    const { isValid, optional } = ROUND_FIELDS[name];
    const { [name]: value = OPTION_DEFAULTS[name] } = options;
    const isDefault = value === OPTION_DEFAULTS[name];
    check(name, value, isDefault || isValid(value));
    // A list is copied, so that the caller cannot change the round through it.
    if (!(optional && isDefault)) fields[name] = Array.isArray(value) ? [...(value as unknown[])] : value;
  }
  return fields as CheckedFields;
}

function check(name: string, value: unknown, isValid: boolean): void {
  if (!isValid) throw new RangeError(`${JSON.stringify(value)} is not a valid ${name}.`);
}

/**
 * Turns the fields that a page or a task has set into options for `startRound`. A setting or a seed that is not set
 * is left out, so that the caller can choose it. Every other field gets its default. Where the rules are set, two ways
 * to write one variant give the same options.
 */
export function optionsOf(fields: Partial<RoundFields>): Partial<Setup> {
  const options: Record<string, unknown> = {};
  for (const name of ROUND_FIELD_NAMES) {
    const { kind, default: fallback } = ROUND_FIELDS[name];
    if (fields[name]) options[name] = fields[name];
    else if (kind !== 'setting' && kind !== 'seed') options[name] = fallback;
  }
  const { rules } = fields;
  return {
    ...options,
    ...(rules && variantFieldsOf({ ...fields, rules })),
    ...(fields.seed && { seed: seedOf(fields.seed) }),
    startBoard: trimmed(fields.startBoard ?? []),
  };
}

/** The rules that a puzzle needs for its feat. It is undefined if the default rules will do. */
export function rulesFor(feat: GoalFeat | null | undefined): RulesName | undefined {
  if (!feat || allowsFeat(ROUND_DEFAULTS.rules, feat)) return undefined;
  return RULES_NAMES.find((rules) => allowsFeat(rules, feat));
}
