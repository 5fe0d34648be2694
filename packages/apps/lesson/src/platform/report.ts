import { gradeOf, type Lesson } from '@tetris-elements/formats';
import { readAttemptInfo, statusAfter } from './attempt-info.js';
import type { ScormSession, Values } from './session.js';
import { writeSuspendData, type SuspendData } from './suspend-data.js';
import { taskValues } from './task-values.js';

/** All values that tell a platform about a pupil's progress. `keys` are those of the lesson's tasks. */
export function progressValues(
  session: ScormSession,
  lesson: Lesson,
  keys: readonly string[],
  data: SuspendData,
): Values {
  const progress = { 'cmi.suspend_data': writeSuspendData(data, keys) };
  // A pupil who has only opened the lesson gets no 0 in the gradebook.
  if (!data.records.size) return progress;
  const before = readAttemptInfo(session);
  const solved = keys.map((key) => data.records.get(key)?.solved ?? false);
  const { percent } = gradeOf(lesson.tasks, (index) => solved[index]!);
  // The platform may have dropped the progress, or the teacher may have added tasks.
  const score = percent === null ? null : Math.max(percent, before.score ?? 0);
  const passMark = before.masteryScore ?? lesson.passMark ?? null;
  return {
    ...progress,
    ...(score !== null && {
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(score),
    }),
    'cmi.core.lesson_status': statusAfter(before.status, { score, passMark, isDone: solved.every(Boolean) }),
    ...taskValues(session, lesson.tasks, keys, data.records),
  };
}
