import { readAnswerTask, type AnswerTask } from './answer-task.js';
import { readPlayTask, type PlayTask } from './play-task.js';
import { asAttribute, type FieldsResult } from './task-fields.js';

export type LessonTask = PlayTask | AnswerTask;

export type TaskReadResult = FieldsResult<LessonTask>;

export function isPlayTask(task: LessonTask): task is PlayTask {
  return !isAnswerTask(task);
}

export function isAnswerTask(task: object): task is AnswerTask {
  return 'fields' in task;
}

/** Reads a task of a lesson file, or the attributes of a `<tetris-task>` by their property names. */
export function readTask(value: unknown): TaskReadResult {
  if (typeof value !== 'object' || !value || Array.isArray(value)) return { ok: false, field: 'task' };
  const raw = value as Record<string, unknown>;
  const kind = asAttribute(raw.kind)?.toLowerCase();
  return kind === '' || kind === 'play' ? readPlayTask(raw) : readAnswerTask(raw);
}
