// A task that pupils answer with a text, as the teacher has typed it.
import * as v from 'valibot';
import { randomId } from '@tetris-elements/store';
import { COPIES, TEXT } from './schemas.js';

/** `v.record` would drop a field with the name `constructor`, which a page's own kind may have. */
const TEXTS = v.pipe(
  v.optional(v.unknown(), {}),
  v.transform((texts) => Object.entries(Object(texts)).filter(([, text]) => typeof text === 'string')),
  v.transform((entries) => Object.fromEntries(entries) as Readonly<Record<string, string>>),
);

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
