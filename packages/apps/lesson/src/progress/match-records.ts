// Finds the stored record that belongs to each task of a lesson.
import {
  groupBy,
  isKnownByWording,
  mergeRecords,
  NO_RECORD,
  taskKeys,
  type Draft,
  type LessonTask,
  type TaskRecord,
} from '@tetris-elements/formats';
import type { Records } from './progress-store.js';
import { textOf } from './stored-record.js';

/** Gives each task the key of its record, or a free key if it has none. */
export function keysOf(tasks: readonly LessonTask[], records: Records): string[] {
  const recorded = [...records].map(([task, { wording }]) => ({ task, wording }));
  return taskKeys(tasks, recorded);
}

/** Joins the stored records with those that could not be stored, and gives each corrected task its earlier draft. */
export function joinRecords(
  tasks: readonly LessonTask[],
  keys: readonly string[],
  wordings: readonly (string | null)[],
  stored: Records,
  unstored: Records,
): Map<string, TaskRecord> {
  const records = new Map(stored);
  for (const [key, record] of unstored) {
    const other = records.get(key);
    const task = tasks[keys.indexOf(key)];
    // Another tab may have stored a better result since storing this record failed.
    records.set(key, other && task ? mergeRecords(task, other, record) : record);
  }
  for (const [key, { draft }] of recordsOfCorrected(tasks, keys, wordings, records)) {
    const record = records.get(key) ?? { ...NO_RECORD, wording: wordings[keys.indexOf(key)]! };
    if (textOf(record) === null) records.set(key, { ...record, draft });
  }
  return records;
}

/**
 * A task gets a new key when the teacher corrects it. This gives each such task's key with what was written under an
 * earlier key, the latest first. The two belong together if they have the same wording, and no other task has it.
 */
export function recordsOfCorrected(
  tasks: readonly LessonTask[],
  keys: readonly string[],
  wordings: readonly (string | null)[],
  records: ReadonlyMap<string, TaskRecord<unknown>>,
): [string, { key: string; draft: Draft }][] {
  const present = new Set(keys);
  const indexes = groupBy([...keys.keys()], (index) => wordings[index]);
  const found: ReturnType<typeof recordsOfCorrected> = [];
  for (const [key, record] of records) {
    const text = textOf(record);
    if (present.has(key) || text === null || !record.wording) continue;
    const [index = -1, other] = indexes.get(record.wording) ?? [];
    const task = tasks[index];
    if (task && isKnownByWording(task) && other === undefined)
      found.push([keys[index]!, { key, draft: record.draft ?? { text, changedAt: 0 } }]);
  }
  return found.sort(([, a], [, b]) => b.draft.changedAt - a.draft.changedAt);
}
