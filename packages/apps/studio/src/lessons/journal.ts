// The database takes a moment to write, and a tab can close sooner. So each change is first put into `localStorage`,
// which writes at once, and is taken out again when the database has it.
import * as v from 'valibot';
import { seedOf } from '@tetris-elements/engine';
import { readStored, storedKeys, writeStored } from '../storage/index.js';
import { contentOf, isBlank } from './edited-lesson.js';
import { DRAFT, RECORD, writeRecord, type LessonRecord } from './lesson-record.js';

/** Each series of changes has an item, so that no tab writes over another's. */
const PREFIX = 'tetris-elements/studio/unsaved-1/';

const COUNT = v.object({ count: v.number() });

/** The stored format “studio draft” holds one lesson under this key. It is moved to the database. */
const SINGLE_DRAFT = 'tetris-elements/studio/draft-1';
const SINGLE_DRAFT_SERIES = 'draft-';

/** The changes that may not be in the database yet, oldest first. A damaged one is left out, and left alone. */
export function readJournal(): LessonRecord[] {
  const changes = storedKeys('localStorage', PREFIX).map((key) => readStored('localStorage', key, RECORD));
  return [singleDraft(), ...changes]
    .flatMap((change) => change ?? [])
    .sort((a, b) => a.changedAt - b.changedAt);
}

/** False if storage is denied or full. */
export function addToJournal(change: LessonRecord): boolean {
  return writeStored('localStorage', PREFIX + change.series, writeRecord(change));
}

/** A later change of the same series stays. */
export function removeFromJournal({ series, count }: LessonRecord): void {
  if (series.startsWith(SINGLE_DRAFT_SERIES)) {
    if (singleDraft()?.series === series) writeStored('localStorage', SINGLE_DRAFT, undefined);
  } else if ((readStored('localStorage', PREFIX + series, COUNT)?.count ?? 0) <= count) {
    writeStored('localStorage', PREFIX + series, undefined);
  }
}

/** Its id follows from its content, so two tabs that open at once make one lesson of it. */
function singleDraft(): LessonRecord | undefined {
  const stored = readStored('localStorage', SINGLE_DRAFT, DRAFT);
  if (!stored || isBlank(stored.draft)) return undefined;
  const id = SINGLE_DRAFT_SERIES + seedOf(contentOf(stored.draft)).toString(36);
  return { ...stored, id, series: id, count: 1, base: '', changedAt: 0 };
}
