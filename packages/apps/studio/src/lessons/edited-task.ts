// A task as the teacher has typed and drawn it, which may not be valid yet. It is stored in this form.
import * as v from 'valibot';
import type { TeacherPart } from '@tetris-elements/course/authoring';
import { RULES_NAMES, type RulesName } from '@tetris-elements/engine';
import { isAnswerTask, taskHash, type LessonTask } from '@tetris-elements/formats';
import { EDITED_ANSWER_TASK, type EditedAnswerTask } from './edited-answer-task.js';
import {
  EDITED_PLAY_TASK,
  readEditedPlayTask,
  toEditedPlayTask,
  withPlayChanges,
  type EditedPlayTask,
} from './edited-play-task.js';
import { readEditedAnswerTask, toEditedAnswerTask } from './read-answer-task.js';
import type { Validation } from './validation.js';

export type EditedTask = EditedPlayTask | EditedAnswerTask;

export const EDITED_TASK = v.lazy((value) =>
  'fields' in Object(value) ? EDITED_ANSWER_TASK : EDITED_PLAY_TASK,
);

export function isAnswered(task: EditedTask): task is EditedAnswerTask {
  return 'fields' in task;
}

/** The rule set with which a task begins that is added after this one. */
export function rulesOf(task: EditedTask | undefined): RulesName {
  const rules = task && (isAnswered(task) ? task.fields : task).rules;
  return RULES_NAMES.find((name) => name === rules) ?? 'bib';
}

export function toEditedTask(task: LessonTask, part?: TeacherPart | null): EditedTask {
  return isAnswerTask(task) ? toEditedAnswerTask(task, part) : toEditedPlayTask(task);
}

export function withChanges(task: EditedTask, changes: Partial<EditedTask>): EditedTask {
  return isAnswered(task)
    ? { ...task, ...changes }
    : withPlayChanges(task, changes as Partial<EditedPlayTask>);
}

const validations = new WeakMap<EditedTask, Validation>();

/** Gives the task as pupils get it, or its problem. It is cached, so a keystroke reads one task and not two hundred. */
export function validate(task: EditedTask): Validation {
  if (!validations.has(task)) {
    const result = isAnswered(task) ? readEditedAnswerTask(task) : readEditedPlayTask(task);
    const { valid } = result;
    validations.set(
      task,
      valid ? { ...result, valid: { ...valid, copy: task.copies[taskHash(valid)] ?? null } } : result,
    );
  }
  return validations.get(task)!;
}
