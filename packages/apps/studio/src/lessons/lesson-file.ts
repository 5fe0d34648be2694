// The studio's lesson file is a lesson that any page can play, and beside its tasks the unfinished ones and the
// teacher's parts. Pupils get `writeLesson(toLesson(edited))`, which has neither.
import * as v from 'valibot';
import {
  readLesson,
  TASK_LIMIT,
  writeLesson,
  type BadTask,
  type LessonFile,
  type Problem,
} from '@tetris-elements/formats';
import { parsed } from '../storage/index.js';
import { numbered } from './copy-numbers.js';
import { toEditedLesson, toLesson, type EditedLesson } from './edited-lesson.js';
import { TEACHER_FIELDS } from './edited-answer-task.js';
import { EDITED_TASK, isAnswered, toEditedTask, validate } from './edited-task.js';

const POSITION = v.object({ position: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** The `position` is a task's place among all tasks, counted from 1. */
const UNFINISHED = v.nullish(v.array(v.intersect([POSITION, EDITED_TASK])), []);

/** Here the `position` is a place in the file's `tasks`. */
const TEACHER = v.nullish(v.array(v.object({ ...POSITION.entries, ...TEACHER_FIELDS })), []);

const TEACHER_PART = v.object(TEACHER_FIELDS);

export interface OpenedLesson {
  readonly edited: EditedLesson;
  readonly badTasks: readonly BadTask[];
}

export function writeLessonFile(
  edited: EditedLesson,
): LessonFile & { readonly unfinished?: object[]; readonly teacher?: object[] } {
  const unfinished = edited.tasks.flatMap((task, index) =>
    validate(task).problem ? { position: index + 1, ...task } : [],
  );
  const teacher = edited.tasks
    .filter((task) => validate(task).valid)
    .flatMap((task, index) => {
      const [part, usual] = [task, toEditedTask(validate(task).valid!)].map((each) =>
        v.parse(TEACHER_PART, each),
      );
      return JSON.stringify(part) === JSON.stringify(usual) ? [] : { position: index + 1, ...part };
    });
  return {
    ...writeLesson(toLesson(edited)),
    ...(unfinished.length > 0 && { unfinished }),
    ...(teacher.length > 0 && { teacher }),
  };
}

export function readLessonFile(value: unknown): OpenedLesson | Problem {
  const result = readLesson(value);
  if (!result.ok) return result.problem;
  const { lesson, badTasks } = result.value;
  const file: { unfinished?: unknown; teacher?: unknown } = Object(value);
  const lengthOf = (list: unknown): number => (Array.isArray(list) ? list.length : 0);
  if (Math.max(lengthOf(file.unfinished) + lesson.tasks.length, lengthOf(file.teacher)) > TASK_LIMIT)
    return 'too-many-tasks';
  const unfinished = parsed(UNFINISHED, file.unfinished);
  const teacher = parsed(TEACHER, file.teacher);
  if (!unfinished || !teacher) return 'malformed';
  const edited = toEditedLesson(lesson);
  const tasks = [...edited.tasks];
  for (const { position, ...part } of teacher) {
    if (badTasks.some((bad) => bad.position === position)) continue;
    const index = position - 1 - badTasks.filter((bad) => bad.position < position).length;
    const task = tasks[index];
    if (!task || !isAnswered(task)) return 'malformed';
    tasks[index] = { ...task, ...part };
  }
  for (const { position, ...task } of unfinished) tasks.splice(position - 1, 0, task);
  return { edited: { ...edited, tasks: numbered(tasks) }, badTasks };
}
