import {
  groupBy,
  isAnswerTask,
  type Draft,
  type LessonTask,
  type TaskRecord,
} from '@tetris-elements/formats';
import { textOf } from './stored-record.js';

/** A draft that is newer than the record's, also where the computer's clock is behind. */
export function draftAfter({ draft }: TaskRecord, text: string): Draft {
  return { text, changedAt: Math.max(Date.now(), (draft?.changedAt ?? 0) + 1) };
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
    if (task && isAnswerTask(task) && (task.label || task.text) && other === undefined)
      found.push([keys[index]!, { key, draft: record.draft ?? { text, changedAt: 0 } }]);
  }
  return found.sort(([, a], [, b]) => b.draft.changedAt - a.draft.changedAt);
}
