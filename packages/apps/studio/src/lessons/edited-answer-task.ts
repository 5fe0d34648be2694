// A task that pupils answer with a text, as the teacher has typed it.
import * as v from 'valibot';
import type { TeacherPart } from '@tetris-elements/course/authoring';
import { isAnswerTask, readTask, taskHash, type AnswerTask } from '@tetris-elements/formats';
import { registry } from '@tetris-elements/lesson/kinds';
import { randomId } from '@tetris-elements/store';
import { codeFields, withCalls } from './code-task.js';
import type { Validation } from './edited-task.js';
import { COPIES, TEXT } from './schemas.js';

/** `v.record` would drop a field with the name `constructor`, which a page's own kind may have. */
const READ_TEXTS = v.pipe(
  v.unknown(),
  v.transform((texts) => Object.entries(Object(texts)).filter(([, text]) => typeof text === 'string')),
  v.transform((entries) => Object.fromEntries(entries) as Readonly<Record<string, string>>),
);

const TEXTS = v.optional(READ_TEXTS, {});

/** None of these is ever handed out. */
export const TEACHER_FIELDS = {
  solution: TEXT,
  /** The fields of the second judgement. It is empty if there is none. */
  further: TEXTS,
  /** This and the following are of the kind `code` alone. */
  calls: TEXT,
  furtherCalls: TEXT,
  /** The `inputsKey` for which the examples in `fields` and `further` were worked out. */
  workedOutFor: TEXT,
  /** The examples with which the task came, if it came without a solution. */
  givenExamples: TEXT,
};

export const EDITED_ANSWER_TASK = v.object({
  kind: v.string(),
  ...v.entriesFromList(['label', 'text', 'chapter', 'hint', 'starter'], TEXT),
  fields: TEXTS,
  ...TEACHER_FIELDS,
  copies: COPIES,
});

export type EditedAnswerTask = Readonly<v.InferOutput<typeof EDITED_ANSWER_TASK>>;

export function newAnswerTask(kind: string, fields = {}, further = {}): EditedAnswerTask {
  return v.parse(EDITED_ANSWER_TASK, { kind, fields, further });
}

/** Further rounds of a bot, on a seed that no pupil can know. */
export function newFurtherRounds(): Record<string, string> {
  return { seed: randomId(), rounds: '3' };
}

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
