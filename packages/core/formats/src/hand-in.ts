import * as v from 'valibot';
import { title, type Lesson } from './lesson.js';
import { ANSWER_LIMITS, TASK_LIMIT, TEXT_LIMITS } from './limits.js';
import { readFields, type Result } from './read-fields.js';
import type { Replay } from './replay.js';
import { helpedInVersion1, type TaskRecord } from './task-record.js';
import { count } from './version-1.js';

/** How a pupil has done in one task. */
export interface TaskResult<Recorded = Replay> extends TaskRecord<Recorded> {
  /** Its key, from `taskKeys`. */
  readonly task: string;
}

/** One pupil's work on a lesson, from the first try until "Start afresh". */
export interface Work {
  /** Up to 32 digits and small letters. */
  readonly id: string;
  /** The name under which it was first handed in. */
  readonly pupil: string | null;
}

/** A pupil's results as plain JSON. */
export interface HandIn<Recorded = Replay> {
  readonly format: 'tetris-elements/hand-in';
  /** It is 3 if a result has an answer or a draft. */
  readonly version: 2 | 3;
  readonly pupil: string;
  /** It is null for a file of version 1. */
  readonly work: Work | null;
  readonly lesson: Pick<Lesson, 'name' | 'label'>;
  /** By the pupil's clock, in ISO 8601. */
  readonly handedInAt: string;
  readonly results: readonly TaskResult<Recorded>[];
}

const pupil = v.pipe(v.string(), v.maxLength(TEXT_LIMITS.pupil));
const isShortList = v.custom<unknown[]>((results) => Array.isArray(results) && results.length <= TASK_LIMIT);

const HEAD = {
  format: v.literal('tetris-elements/hand-in'),
  pupil,
  lesson: v.object({ name: title, label: title }),
  handedInAt: v.pipe(
    v.string(),
    v.check((text) => /^\d{4}-\d\d-\d\dT/.test(text) && !Number.isNaN(Date.parse(text))),
  ),
};

const RESULT_1 = v.object({
  task: v.pipe(v.string(), v.regex(/^[0-9a-z-]{1,10}$/)),
  solved: v.boolean(),
  attempts: count,
  hints: count,
  sawSolution: v.boolean(),
  replay: v.nullish(v.unknown(), null),
});

const RESULT_2 = v.object({
  ...RESULT_1.entries,
  helped: v.boolean(),
  wording: v.nullish(v.pipe(v.string(), v.regex(/^[0-9a-z]{1,4}$/)), null),
});

const HAND_IN_1 = v.pipe(
  v.object({ ...HEAD, version: v.literal(1), results: v.pipe(isShortList, v.array(RESULT_1)) }),
  v.transform(({ results, ...head }): HandIn<unknown> => ({
    ...head,
    version: 2,
    work: null,
    results: results.map((result) => ({ ...result, helped: helpedInVersion1(result), wording: null })),
  })),
);

const HAND_IN_2 = v.object({
  ...HEAD,
  version: v.literal(2),
  work: v.nullable(
    v.object({ id: v.pipe(v.string(), v.regex(/^[0-9a-z]{1,32}$/)), pupil: v.nullish(pupil, null) }),
  ),
  results: v.pipe(isShortList, v.array(RESULT_2)),
});

const answer = v.pipe(v.string(), v.maxLength(ANSWER_LIMITS.text));

const RESULT_3 = v.object({
  ...RESULT_2.entries,
  answer: v.optional(answer),
  draft: v.optional(v.object({ text: answer, changedAt: count })),
});

const HAND_IN_3 = v.object({
  ...HAND_IN_2.entries,
  version: v.literal(3),
  results: v.pipe(isShortList, v.array(RESULT_3)),
});

export function writeHandIn({
  pupil,
  work,
  lesson,
  handedInAt,
  results,
}: Omit<HandIn, 'format' | 'version'>): HandIn {
  const { name, label } = lesson;
  return {
    format: 'tetris-elements/hand-in',
    version: 3,
    pupil,
    work,
    lesson: { name, label },
    handedInAt,
    results,
  };
}

/**
 * Gives what a pupil claims, in the newest version, or says why the file is none. It never throws. The replays are
 * left for `readReplay`, so that a damaged one doesn't affect the other results.
 */
export function readHandIn(value: unknown): Result<HandIn<unknown>> {
  return readFields<HandIn<unknown>>(value, 'hand-in', [HAND_IN_1, HAND_IN_2, HAND_IN_3]);
}
