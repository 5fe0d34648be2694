// The studio's lesson file is a lesson that any page can play, and beside its tasks the unfinished ones.
import * as v from 'valibot';
import {
  readLesson,
  TASK_LIMIT,
  writeLesson,
  type BadTask,
  type LessonFile,
  type Problem,
} from '@tetris-elements/formats';
import { numbered } from '../editor/copy-numbers.js';
import { check, draftOf, isFlaw, lessonOf, type Draft, type DraftTask } from '../editor/draft.js';
import { DRAFT_TASK } from './draft-schema.js';

interface UnfinishedTask extends DraftTask {
  /** Its place among all tasks, counted from 1. */
  readonly position: number;
}

const UNFINISHED = v.nullish(
  v.array(v.object({ ...DRAFT_TASK.entries, position: v.pipe(v.number(), v.integer(), v.minValue(1)) })),
  [],
);

export interface OpenedLesson {
  readonly draft: Draft;
  readonly badTasks: readonly BadTask[];
}

export function writeLessonFile(draft: Draft): LessonFile & { readonly unfinished?: UnfinishedTask[] } {
  const unfinished = draft.tasks.flatMap((task, index) =>
    isFlaw(check(task)) ? { position: index + 1, ...task } : [],
  );
  return { ...writeLesson(lessonOf(draft)), ...(unfinished.length > 0 && { unfinished }) };
}

export function readLessonFile(value: unknown): OpenedLesson | Problem {
  const reading = readLesson(value);
  if (!reading.ok) return reading.problem;
  const draft = draftOf(reading.value.lesson);
  const { unfinished: list } = Object(value);
  if (Array.isArray(list) && list.length + draft.tasks.length > TASK_LIMIT) return 'too-many-tasks';
  const unfinished = v.safeParse(UNFINISHED, list);
  if (!unfinished.success) return 'malformed';
  const tasks = [...draft.tasks];
  for (const { position, ...task } of unfinished.output) tasks.splice(position - 1, 0, task);
  return { draft: { ...draft, tasks: numbered(tasks) }, badTasks: reading.value.badTasks };
}
