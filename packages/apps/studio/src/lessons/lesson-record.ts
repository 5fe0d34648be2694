import * as v from 'valibot';
import { contentOf, type Draft } from '../editor/draft.js';
import { WORK } from './draft-schema.js';

/** A lesson that is being written, and the index of the task at hand. */
export interface Work {
  readonly draft: Draft;
  readonly selected: number;
}

/** One version of a lesson, as the database and the journal hold it. */
export interface LessonRecord extends Work {
  readonly id: string;
  /** Names a series of changes that one tab has made with no other tab's change between them. */
  readonly series: string;
  /** The number of this change within its series. */
  readonly count: number;
  /** The `versionOf` the record with which the series began. It is empty for a new lesson. */
  readonly base: string;
  readonly changedAt: number;
}

export const RECORD = v.object({
  ...WORK.entries,
  id: v.string(),
  series: v.fallback(v.string(), ''),
  count: v.fallback(v.pipe(v.number(), v.safeInteger()), 0),
  base: v.fallback(v.string(), ''),
  changedAt: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)), 0),
});

export function versionOf({ series, count }: Partial<LessonRecord>): string {
  return `${series}/${count}`;
}

/**
 * Puts a change among the records, and gives the record that it has become, if it was not there yet. If another tab
 * has changed the lesson in the meantime, the change becomes a second lesson. Applying it twice changes nothing.
 */
export function applyChange(
  records: Map<string, LessonRecord>,
  change: LessonRecord,
): LessonRecord | undefined {
  const kept = records.get(change.id);
  if (kept?.series === change.series) {
    if (kept.count >= change.count) return undefined;
  } else if (kept && versionOf(kept) !== change.base) {
    const second = { ...change, id: `${change.id}-${change.series}` };
    const isKnown = kept.base === versionOf(change) || contentOf(kept.draft) === contentOf(change.draft);
    return isKnown && !records.has(second.id) ? undefined : applyChange(records, second);
  }
  records.set(change.id, change);
  return change;
}
