import { gradeOf, type Lesson } from '@tetris-elements/formats';
import { statusAfter, taskValues, type Standing, type TaskReport, type Values } from './scorm/index.js';
import { writePlatformData, type PlatformData } from './platform-data.js';

/** All that a platform is told about a pupil's progress. `keys` are those of the lesson's tasks. */
export function platformReport(
  data: PlatformData,
  keys: readonly string[],
  lesson: Lesson,
  before: Standing,
): Values {
  const progress = { 'cmi.suspend_data': writePlatformData(data, keys) };
  // A pupil who has only opened the lesson gets no 0 in the gradebook.
  if (!data.records.size) return progress;
  const states = keys.map((key): TaskReport['state'] => {
    const record = data.records.get(key);
    if (record?.solved) return 'solved';
    return record?.attempts ? 'tried' : 'untried';
  });
  const { percent } = gradeOf(lesson.tasks, (index) => states[index] === 'solved');
  // The platform may have dropped the progress, or the teacher may have added tasks.
  const score = percent === null ? null : Math.max(percent, before.score ?? 0);
  const passMark = before.masteryScore ?? lesson.passMark ?? null;
  const isDone = states.every((state) => state === 'solved');
  return {
    ...progress,
    ...(score !== null && {
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(score),
    }),
    'cmi.core.lesson_status': statusAfter(before.status, { score, passMark, isDone }),
    ...taskValues(lesson.tasks.map(({ label }, index) => ({ title: label, state: states[index]! }))),
  };
}
