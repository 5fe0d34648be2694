import * as v from 'valibot';
import { featProblem } from '@tetris-elements/protocol/round-attributes';
import type { AttributeReader } from '@tetris-elements/ui/element';
import { LIMITS, type Example } from './run/index.js';

/** The characters of the attribute `examples`. */
const EXAMPLES_LIMIT = 1_000_000;

const EXAMPLES = v.pipe(
  v.string(),
  v.maxLength(EXAMPLES_LIMIT),
  v.parseJson(),
  v.array(v.object({ args: v.array(v.unknown()), returns: v.unknown() })),
  v.minLength(1),
  v.maxLength(LIMITS.examples),
);

export const functionReader: AttributeReader<string> = {
  takes: 'the name of a function, such as points',
  fallback: null,
  read: (text) => (/^[\p{ID_Start}$_][\p{ID_Continue}$]{0,99}$/u.test(text) ? text : undefined),
};

export const examplesReader: AttributeReader<readonly Example[]> = {
  takes: `a JSON array of 1 to ${LIMITS.examples} examples such as {"args": [1], "returns": 10}, in at most ${EXAMPLES_LIMIT} characters`,
  fallback: null,
  read(text) {
    const parsed = v.safeParse(EXAMPLES, text, { abortEarly: true });
    return parsed.success ? parsed.output : undefined;
  },
  write: (value) => (typeof value === 'string' ? value : JSON.stringify(value)),
};

export const starterReader: AttributeReader<string> = {
  takes: `code of up to ${LIMITS.code} characters`,
  fallback: null,
  read: (text) => (text.length > LIMITS.code ? undefined : text),
};

/** Why an attribute makes no sense beside the others, if one doesn't. */
export function conflictIn(values: Record<string, unknown>): string | undefined {
  if (values.function && !values.examples) return 'function needs examples: without them, no code can pass.';
  if (values.examples && !values.function) return 'examples is ignored: it needs function.';
  return featProblem(values);
}
