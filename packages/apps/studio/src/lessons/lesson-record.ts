import * as v from 'valibot';
import { numbered } from './copy-numbers.js';
import { contentOf, type EditedLesson } from './edited-lesson.js';
import { EDITED_TASK } from './edited-task.js';
import { TEXT } from './schemas.js';

/** The stored format “studio draft”: a lesson that is being written, and the index of its selected task. */
export interface LessonWithSelection {
  readonly draft: EditedLesson;
  readonly selected: number;
}

export const DRAFT = v.object({
  draft: v.object({
    name: TEXT,
    label: TEXT,
    passMark: TEXT,
    tasks: v.pipe(
      v.array(EDITED_TASK),
      v.transform((tasks) => numbered(tasks)),
    ),
  }),
  selected: v.fallback(v.pipe(v.number(), v.integer()), 0),
});

/** One version of a lesson, as the database and the journal hold it. */
export interface LessonRecord extends LessonWithSelection {
  readonly id: string;
  /** Names a series of changes that one tab has made with no other tab's change between them. */
  readonly series: string;
  /** The number of this change within its series. */
  readonly count: number;
  /** The `versionOf` the record with which the series began. It is empty for a new lesson. */
  readonly base: string;
  readonly changedAt: number;
}

const RECORD_1 = v.object({
  ...DRAFT.entries,
  id: v.string(),
  series: TEXT,
  count: v.fallback(v.pipe(v.number(), v.safeInteger()), 0),
  base: TEXT,
  changedAt: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)), 0),
});

/** It has `lesson` in place of `draft`. */
const RECORD_2 = v.pipe(
  v.object({ ...v.omit(RECORD_1, ['draft']).entries, version: v.literal(2), lesson: DRAFT.entries.draft }),
  v.transform(({ version: _version, lesson, ...record }) => ({ ...record, draft: lesson })),
);

export const RECORD = v.union([RECORD_1, RECORD_2]);

export function writeRecord({ draft, ...rest }: LessonRecord): object {
  return { ...rest, version: 2, lesson: draft };
}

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
  const stored = records.get(change.id);
  if (stored?.series === change.series) {
    if (stored.count >= change.count) return undefined;
  } else if (stored && versionOf(stored) !== change.base) {
    const second = { ...change, id: `${change.id}-${change.series}` };
    const isKnown = stored.base === versionOf(change) || contentOf(stored.draft) === contentOf(change.draft);
    return isKnown && !records.has(second.id) ? undefined : applyChange(records, second);
  }
  records.set(change.id, change);
  return change;
}
