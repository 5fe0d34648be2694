import * as v from 'valibot';
import { writeAnswerTask } from './answer-task.js';
import { TASK_LIMIT, TEXT_LIMITS } from './limits.js';
import { TASK_DEFAULTS, type PlayTask } from './play-task.js';
import { readFields, refuse, type Result } from './read-fields.js';
import { asAttribute } from './task-fields.js';
import { isAnswerTask, readTask, type LessonTask } from './task.js';

export interface Lesson {
  /** It identifies the lesson in progress and hand-ins. If it is empty, the label is used. */
  readonly name: string;
  readonly label: string;
  /** The percentage, 1 to 100, from which a learning platform is told that the pupil has passed. */
  readonly passMark?: number;
  readonly tasks: readonly LessonTask[];
}

/** A lesson as plain JSON. A task leaves out what has its default. */
export interface LessonFile extends Omit<Lesson, 'tasks'> {
  readonly format: 'tetris-elements/lesson';
  readonly version: 4;
  readonly tasks: readonly Readonly<Record<string, unknown>>[];
}

export interface BadTask {
  /** Counted from 1. */
  readonly position: number;
  readonly field: string;
}

export const title = v.nullish(v.pipe(v.string(), v.maxLength(TEXT_LIMITS.label)), '');

const LESSON_1 = v.object({
  version: v.literal(1),
  name: title,
  label: title,
  passMark: v.nullish(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100))),
  // One more than the limit is enough to refuse a list, however long it claims to be.
  tasks: v.pipe(
    v.custom<unknown[]>(Array.isArray),
    v.transform((tasks) => tasks.slice(0, TASK_LIMIT + 1)),
  ),
});

/** It added `passMark`, and a task's `minScore` and `copy`. They are not ignored in a file that still says 1. */
const LESSON_2 = v.object({ ...LESSON_1.entries, version: v.literal(2) });

/** It added a task's variant. */
const LESSON_3 = v.object({ ...LESSON_1.entries, version: v.literal(3) });

/** It added `kind`. */
const LESSON_4 = v.object({ ...LESSON_1.entries, version: v.literal(4) });

export function writeLesson({ name, label, passMark, tasks }: Lesson): LessonFile {
  const isSet = ([field, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(TASK_DEFAULTS[field as keyof PlayTask]);
  return {
    format: 'tetris-elements/lesson',
    version: 4,
    name,
    label,
    ...(passMark && { passMark }),
    tasks: tasks.map((task) =>
      isAnswerTask(task) ? writeAnswerTask(task) : Object.fromEntries(Object.entries(task).filter(isSet)),
    ),
  };
}

/** Gives a lesson and the tasks that had to be left out of it, or says why there is none. It never throws. */
export function readLesson(value: unknown): Result<{ lesson: Lesson; badTasks: BadTask[] }> {
  const file = readFields<Omit<v.InferOutput<typeof LESSON_2>, 'version'> & { version: number }>(
    value,
    'lesson',
    [LESSON_1, LESSON_2, LESSON_3, LESSON_4],
  );
  if (!file.ok) return file;
  const { version, name, label, passMark } = file.value;
  if (file.value.tasks.length > TASK_LIMIT)
    return refuse('too-many-tasks', 'tasks', `has more than ${TASK_LIMIT} entries`);
  const results = file.value.tasks.map((task) => readTask(version < 4 ? withoutStrayKind(task) : task));
  const tasks = results.flatMap((task) => (task.ok ? task.value : []));
  const badTasks = results.flatMap((task, index) =>
    task.ok ? [] : { position: index + 1, field: task.field },
  );
  return { ok: true, value: { lesson: { name, label, ...(passMark && { passMark }), tasks }, badTasks } };
}

/**
 * Before version 4 `kind` was an unknown field, and such a task was played. It counts there only if it names a
 * built-in kind, because then someone has added the task and forgotten to raise the version.
 */
function withoutStrayKind(task: unknown): unknown {
  const { kind } = Object(task) as Record<string, unknown>;
  const isBuiltIn = /^(code|bot|emmet)$/i.test(asAttribute(kind) ?? '');
  return kind === undefined || isBuiltIn ? task : { ...(task as object), kind: null };
}
