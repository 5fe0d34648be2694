import { ROUND_FIELD_NAMES, type RoundFields } from '@tetris-elements/engine';
import { featProblem } from '@tetris-elements/protocol/round-attributes';
import type { AttributeReader } from '@tetris-elements/ui/element';
import { LIMITS, type Example } from './run/index.js';
import { readExamples, readFunctionName, ROUND_COUNT, roundsTask, type Task } from './task.js';

const NO_EXAMPLES: readonly Example[] = [];

/** The valid values that the page has set, by property name. */
interface Attributes extends Partial<Omit<RoundFields, 'startBoard'>> {
  readonly function?: string;
  readonly examples?: readonly Example[];
  readonly rounds?: number;
  readonly startBoard?: string;
}

export const functionReader: AttributeReader<string> = {
  takes: 'the name of a function, such as points',
  fallback: null,
  read: readFunctionName,
};

export const examplesReader: AttributeReader<readonly Example[]> = {
  takes: `a JSON array of 1 to ${LIMITS.examples} examples such as {"args": [1], "returns": 10}, in at most ${LIMITS.examplesText} characters`,
  fallback: null,
  read: readExamples,
  write: (value) => (typeof value === 'string' ? value : JSON.stringify(value)),
};

export const starterReader: AttributeReader<string> = {
  takes: `code of up to ${LIMITS.code} characters`,
  fallback: null,
  read: (text) => (text.length > LIMITS.code ? undefined : text),
};

export const roundsReader: AttributeReader<number> = { ...ROUND_COUNT, fallback: 1 };

/** Why an attribute makes no sense beside the others, if one doesn't. */
export function conflictIn(values: Attributes): string | undefined {
  if (values.function && !values.examples) return 'function needs examples: without them, no code can pass.';
  if (values.examples && !values.function) return 'examples is ignored: it needs function.';
  return featProblem(values);
}

export function taskOf(values: Attributes): Task {
  if (values.function)
    return { kind: 'code', functionName: values.function, examples: values.examples ?? NO_EXAMPLES };
  const fields = {
    ...Object.fromEntries(ROUND_FIELD_NAMES.map((name) => [name, values[name]])),
    startBoard: values.startBoard?.split('/'),
    goalFeat: featProblem(values) ? null : values.goalFeat,
  };
  return roundsTask(fields, values.rounds);
}

/** Examples can be long, and keep their identity until their attribute changes. */
export function isSameTask(one: Task, other: Task): boolean {
  if (one.kind === 'code' && other.kind === 'code')
    return one.functionName === other.functionName && one.examples === other.examples;
  return one.kind === other.kind && JSON.stringify(one) === JSON.stringify(other);
}
