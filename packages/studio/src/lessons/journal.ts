// The database takes a moment to write, and a tab can close sooner. So each change is first put into `localStorage`,
// which writes at once, and is taken out again when the database has it.
import * as v from 'valibot';
import { seedOf } from '@tetris-elements/engine';
import { contentOf, isBlank } from '../editor/draft.js';
import { WORK } from './draft-schema.js';
import { readRecord, type LessonRecord } from './lesson-record.js';

/** Each series of changes has an item, so that no tab writes over another's. */
const PREFIX = 'tetris-elements/studio/unsaved-1/';

/** Where the first studio kept its only lesson. */
const SINGLE_DRAFT = 'tetris-elements/studio/draft-1';
const SINGLE_DRAFT_SERIES = 'draft-';

/** The changes that may not be in the database yet, oldest first. A damaged one is left out, and left alone. */
export function readJournal(): LessonRecord[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const changes = keys.filter((key) => key.startsWith(PREFIX)).map((key) => readRecord(itemAt(key)));
  return [singleDraft(), ...changes]
    .flatMap((change) => change ?? [])
    .sort((a, b) => a.changedAt - b.changedAt);
}

/** False if storage is denied or full. */
export function addToJournal(change: LessonRecord): boolean {
  const isAdded = attempt(() => {
    localStorage.setItem(PREFIX + change.series, JSON.stringify(change));
    return true;
  });
  return isAdded ?? false;
}

/** A later change of the same series stays. */
export function removeFromJournal({ series, count }: LessonRecord): void {
  const isSingleDraft = series.startsWith(SINGLE_DRAFT_SERIES);
  const key = isSingleDraft ? SINGLE_DRAFT : PREFIX + series;
  const hasLater = isSingleDraft ? singleDraft()?.series !== series : Object(itemAt(key)).count > count;
  if (!hasLater) attempt(() => localStorage.removeItem(key));
}

/** Its id follows from its content, so two tabs that open at once make one lesson of it. */
function singleDraft(): LessonRecord | undefined {
  const { success, output: work } = v.safeParse(WORK, itemAt(SINGLE_DRAFT));
  if (!success || isBlank(work.draft)) return undefined;
  const id = SINGLE_DRAFT_SERIES + seedOf(contentOf(work.draft)).toString(36);
  return { ...work, id, series: id, count: 1, base: '', changedAt: 0 };
}

function itemAt(key: string): unknown {
  return attempt(() => JSON.parse(localStorage.getItem(key)!));
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
