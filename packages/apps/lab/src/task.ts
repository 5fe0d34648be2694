// What the code is run on. This file needs no browser.
import * as v from 'valibot';
import { countUpTo, optionsOf, rulesFor, type RoundFields } from '@tetris-elements/engine';
import { LIMITS } from './run/limits.js';
import type { BotOptions, Example } from './run/types.js';

export { isComparable } from './run/value.js';

export interface FunctionTask {
  readonly kind: 'code';
  readonly functionName: string;
  readonly examples: readonly Example[];
}

export interface RoundsTask {
  readonly kind: 'bot';
  /** The bot must win each of them. */
  readonly rounds: readonly BotOptions[];
}

export type Task = FunctionTask | RoundsTask;

/** Every run gets the same pieces, so that the effect of an edit can be seen. */
const DEFAULT_SEED = 'lab';

const EXAMPLES = v.pipe(
  v.string(),
  v.maxLength(LIMITS.examplesText),
  v.parseJson(),
  v.array(v.object({ args: v.array(v.unknown()), returns: v.unknown() })),
  v.minLength(1),
  v.maxLength(LIMITS.examples),
);

export const ROUND_COUNT: { readonly takes: string; readonly read: (text: string) => number | undefined } =
  countUpTo(LIMITS.rounds);

export function readFunctionName(text: string): string | undefined {
  return /^[\p{ID_Start}$_][\p{ID_Continue}$]{0,99}$/u.test(text) ? text : undefined;
}

export function readExamples(text: string): readonly Example[] | undefined {
  const parsed = v.safeParse(EXAMPLES, text, { abortEarly: true });
  return parsed.success ? parsed.output : undefined;
}

/** A single round has the seed itself, as a game does. Several have the seed with `-1`, `-2` and so on after it. */
export function roundsTask(fields: Partial<RoundFields>, count = 1): RoundsTask {
  const rules = fields.rules ?? rulesFor(fields.goalFeat);
  const seed = fields.seed ?? DEFAULT_SEED;
  const rounds = [...Array<undefined>(count)].map((_, index) => {
    const setup = optionsOf({ ...fields, rules, seed: count === 1 ? seed : `${seed}-${index + 1}` });
    // A `pieceLimit` of null would take away the limit that `playRound` gives to a round without an end.
    return {
      ...Object.fromEntries(Object.entries(setup).filter(([, value]) => value !== null)),
      ranked: false,
    };
  });
  return { kind: 'bot', rounds };
}
