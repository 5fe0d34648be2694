// The studio's lesson file is a lesson that any page can play, and beside its tasks the unfinished ones.
import * as v from 'valibot';
import { hasVariantField, VARIANT_FIELDS } from '@tetris-elements/engine';
import {
  readLesson,
  TASK_LIMIT,
  writeLesson,
  type BadTask,
  type LessonFile,
  type Problem,
} from '@tetris-elements/formats';
import { numbered } from './copy-numbers.js';
import { toEditedLesson, toLesson, type EditedLesson } from './edited-lesson.js';
import { EDITED_TASK, validate, type EditedTask } from './edited-task.js';

/** The `position` is a task's place among all tasks, counted from 1. */
const UNFINISHED = v.nullish(
  v.array(v.object({ ...EDITED_TASK.entries, position: v.pipe(v.number(), v.integer(), v.minValue(1)) })),
  [],
);

export interface OpenedLesson {
  readonly edited: EditedLesson;
  readonly badTasks: readonly BadTask[];
}

export function writeLessonFile(edited: EditedLesson): LessonFile & { readonly unfinished?: object[] } {
  const unfinished = edited.tasks.flatMap((task, index) =>
    validate(task).problem ? { position: index + 1, ...withoutEmptyVariant(task) } : [],
  );
  // An older studio would drop the variant of an unfinished task too.
  const version = unfinished.some(hasVariantField) && { version: 3 as const };
  return { ...writeLesson(toLesson(edited)), ...version, ...(unfinished.length > 0 && { unfinished }) };
}

/** A file of version 2 has none of these fields. */
function withoutEmptyVariant(task: EditedTask): Partial<EditedTask> {
  const empty: string[] = VARIANT_FIELDS.filter((name) => !task[name]);
  return Object.fromEntries(Object.entries(task).filter(([name]) => !empty.includes(name)));
}

export function readLessonFile(value: unknown): OpenedLesson | Problem {
  const result = readLesson(value);
  if (!result.ok) return result.problem;
  const edited = toEditedLesson(result.value.lesson);
  const { unfinished: list } = Object(value);
  if (Array.isArray(list) && list.length + edited.tasks.length > TASK_LIMIT) return 'too-many-tasks';
  const unfinished = v.safeParse(UNFINISHED, list);
  if (!unfinished.success) return 'malformed';
  const tasks = [...edited.tasks];
  for (const { position, ...task } of unfinished.output) tasks.splice(position - 1, 0, task);
  return { edited: { ...edited, tasks: numbered(tasks) }, badTasks: result.value.badTasks };
}
