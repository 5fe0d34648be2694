import * as v from 'valibot';
import { title, type Lesson } from './lesson.js';
import { TASK_LIMIT, TEXT_LIMITS } from './limits.js';
import { readFields, type Result } from './reading.js';
import type { Replay } from './replay.js';
import { count } from './version-1.js';

/** How a pupil has done in one task. */
export interface TaskResult<Recorded = Replay> {
  /** Its key, from `taskKeys`. */
  readonly task: string;
  readonly solved: boolean;
  readonly attempts: number;
  readonly hints: number;
  readonly sawSolution: boolean;
  /** Of the best try. */
  readonly replay: Recorded | null;
}

/** A pupil's results as plain JSON. */
export interface HandIn<Recorded = Replay> {
  readonly format: 'tetris-elements/hand-in';
  readonly version: 1;
  readonly pupil: string;
  readonly lesson: Pick<Lesson, 'name' | 'label'>;
  /** By the pupil's clock, in ISO 8601. */
  readonly handedInAt: string;
  readonly results: readonly TaskResult<Recorded>[];
}

const HAND_IN_1 = v.object({
  format: v.literal('tetris-elements/hand-in'),
  version: v.literal(1),
  pupil: v.pipe(v.string(), v.maxLength(TEXT_LIMITS.pupil)),
  lesson: v.object({ name: title, label: title }),
  handedInAt: v.pipe(
    v.string(),
    v.check((text) => /^\d{4}-\d\d-\d\dT/.test(text) && !Number.isNaN(Date.parse(text))),
  ),
  results: v.pipe(
    v.custom<unknown[]>((results) => Array.isArray(results) && results.length <= TASK_LIMIT),
    v.array(
      v.object({
        task: v.pipe(v.string(), v.regex(/^[0-9a-z-]{1,10}$/)),
        solved: v.boolean(),
        attempts: count,
        hints: count,
        sawSolution: v.boolean(),
        replay: v.nullish(v.unknown(), null),
      }),
    ),
  ),
});

export function writeHandIn({
  pupil,
  lesson,
  handedInAt,
  results,
}: Omit<HandIn, 'format' | 'version'>): HandIn {
  const { name, label } = lesson;
  return {
    format: 'tetris-elements/hand-in',
    version: 1,
    pupil,
    lesson: { name, label },
    handedInAt,
    results,
  };
}

/**
 * Gives what a pupil claims, or says why the file is none. It never throws. The replays are left for `readReplay`,
 * so that a damaged one spoils no other result.
 */
export function readHandIn(value: unknown): Result<HandIn<unknown>> {
  return readFields<HandIn<unknown>>(value, 'hand-in', [HAND_IN_1]);
}
