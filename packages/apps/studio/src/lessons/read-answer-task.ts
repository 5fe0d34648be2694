// Turns a task that pupils answer into the form in which it is edited, and back.
import * as v from 'valibot';
import type { TeacherPart } from '@tetris-elements/course/authoring';
import { isAnswerTask, readTask, taskHash, type AnswerTask } from '@tetris-elements/formats';
import { registry } from '@tetris-elements/lesson/kinds';
import { codeFields, withCalls } from './code-task.js';
import { EDITED_ANSWER_TASK, type EditedAnswerTask } from './edited-answer-task.js';
import type { Validation } from './validation.js';

export function toEditedAnswerTask(task: AnswerTask, part?: TeacherPart | null): EditedAnswerTask {
  const copies = task.copy ? { [taskHash(task)]: task.copy } : {};
  const edited = v.parse(EDITED_ANSWER_TASK, { ...task, ...part, copies });
  return task.kind === 'code' ? withCalls(edited) : edited;
}

/** The fields of a kind that the page has not defined are taken as they are. */
export function readEditedAnswerTask(task: EditedAnswerTask): Validation {
  const { kind, label, text, chapter, hint, starter, solution } = task;
  const texts =
    kind === 'code'
      ? codeFields(task)
      : { fields: task.fields, further: Object.keys(task.further).length ? task.further : null };
  if ('code' in texts) return { problem: texts };
  const result = readTask({ ...texts.fields, kind, label, text, chapter, hint, starter });
  if (!result.ok) return { problem: { code: 'field', field: result.field } };
  const { value } = result;
  if (!isAnswerTask(value)) return { problem: { code: 'field', field: 'kind' } };
  const { further } = texts;
  const reader = registry.kinds.get(kind);
  const own = reader?.read(value.fields);
  if (own?.ok === false) return { problem: { code: 'field', field: own.field } };
  const second = further && reader?.read({ ...value.fields, ...further });
  if (second?.ok === false) return { problem: { code: 'further-field', field: second.field } };
  return { valid: value, ...((solution.trim() || further) && { part: { solution, further } }) };
}
