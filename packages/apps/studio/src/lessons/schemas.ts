// In the schemas of what is edited, a damaged value gets its default, and the values beside it still count.
import * as v from 'valibot';
import { COPY_LIMIT } from '@tetris-elements/formats';

export const TEXT = v.fallback(v.string(), '');

/**
 * A task's `copy` number, by the hash of the fields that it has shared with another task. So a task gets its results
 * back when a change is typed and then undone.
 */
export const COPIES = v.fallback(
  v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(COPY_LIMIT))),
  {},
);
