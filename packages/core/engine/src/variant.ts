// A variant is a rule set with other pieces, points or fall times.
import { PIECE_TYPES } from './pieces.js';
import { seedOf } from './random.js';
import type { RoundFields } from './round-fields.js';
import { gravityAt, RULE_SETS } from './rules.js';
import type { Clear } from './scoring.js';

/** What differs from the rule set. */
export interface Variant {
  readonly bag?: string;
  readonly linePoints?: readonly number[];
  readonly fallTimes?: readonly number[];
}

/** A setup, a task, or a rule set's name together with a `Variant`. */
export type VariedRules = Pick<RoundFields, 'rules' | keyof Variant>;

/** The pieces of one bag. They are sorted, so that the order in which they were written changes no round. */
export function bagOf({ rules, bag }: VariedRules): string {
  if (!bag) return RULE_SETS[rules].bag;
  return PIECE_TYPES.map((type) => type.repeat(bag.split(type).length - 1)).join('');
}

export function pointsOf({ rules, linePoints }: VariedRules, clear: Clear, level: number): number {
  const ruleSet = RULE_SETS[rules];
  return ruleSet.points(clear, linePoints ?? ruleSet.linePoints, level);
}

/** The milliseconds that a piece takes to fall one row. */
export function fallTimeOf({ fallTimes }: VariedRules, level: number): number {
  return fallTimes ? fallTimes[Math.min(level, fallTimes.length) - 1]! : gravityAt(level);
}

/**
 * What differs from the rule set, or null if nothing does. The order of a bag's letters and repeats of the last fall
 * time make no difference.
 */
export function variantOf(setup: VariedRules): Variant | null {
  const { linePoints, fallTimes } = setup;
  const usual = RULE_SETS[setup.rules];
  const bag = bagOf(setup);
  const variant = {
    ...(bag !== usual.bag && { bag }),
    ...(linePoints && linePoints.join() !== usual.linePoints.join() && { linePoints: [...linePoints] }),
    ...(fallTimes && {
      fallTimes: fallTimes.slice(0, fallTimes.findLastIndex((time) => time !== fallTimes.at(-1)) + 2),
    }),
  };
  return Object.keys(variant).length ? variant : null;
}

/** The three fields of `variantOf`, with null for each that does not differ from the rule set. */
export function variantFieldsOf(setup: VariedRules): Required<Pick<RoundFields, keyof Variant>> {
  return { bag: null, linePoints: null, fallTimes: null, ...variantOf(setup) };
}

/** Up to seven digits and letters that stand for a result of `variantOf`. Stored lists depend on it, so it never changes. */
export function variantKey({ bag, linePoints, fallTimes }: Variant): string {
  return seedOf([bag, linePoints, fallTimes].join('/')).toString(36);
}
