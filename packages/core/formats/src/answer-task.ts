// A task that the pupil answers with a text. What its `fields` mean is known only to its kind.
import { ANSWER_LIMITS, TEXT_LIMITS } from './limits.js';
import {
  asAttribute,
  COMMON_FIELDS,
  defaultsOf,
  readTable,
  textUpTo,
  type CommonFields,
  type FieldsResult,
  type FieldTable,
} from './task-fields.js';

/** Texts as they would stand in attributes, by their names in camel case. None is empty. */
export type FieldTexts = Readonly<Record<string, string>>;

export interface AnswerTask extends CommonFields {
  /** The name of its kind, such as `code`. It is never `play`. */
  readonly kind: string;
  /** The text with which the answer begins. */
  readonly starter: string;
  /** Help that the pupil can ask for, as plain text. */
  readonly hint: string;
  /** The fields of its kind. Only these and `kind` make it the same task in progress and hand-ins. */
  readonly fields: FieldTexts;
}

const NAME = /^[a-z][a-zA-Z\d-]{0,49}$/;

const TASK_FIELDS: FieldTable<Omit<AnswerTask, 'fields'>> = {
  kind: { default: '', read: (text) => (NAME.test(text) ? text : undefined) },
  ...COMMON_FIELDS,
  starter: textUpTo(ANSWER_LIMITS.text),
  hint: textUpTo(TEXT_LIMITS.text),
};

/** What a task has for each field that it leaves out. */
export const ANSWER_TASK_DEFAULTS = defaultsOf(TASK_FIELDS);

export function readAnswerTask(raw: Record<string, unknown>): FieldsResult<AnswerTask> {
  const common = readTable(raw, TASK_FIELDS);
  if (!common.ok) return common;
  const fields: Record<string, string> = {};
  const names = Object.keys(raw).filter((name) => !Object.hasOwn(TASK_FIELDS, name) && NAME.test(name));
  if (names.length > ANSWER_LIMITS.fields) return { ok: false, field: 'task' };
  for (const field of names) {
    const text = asAttribute(raw[field]) ?? jsonOf(raw[field]);
    if (text === undefined || text.length > ANSWER_LIMITS.field) return { ok: false, field };
    if (text) fields[field] = text;
  }
  return { ok: true, value: { ...ANSWER_TASK_DEFAULTS, ...common.value, fields } };
}

/** Gives the task as it stands in a lesson file, where a field with a JSON object or array in it is not quoted. */
export function writeAnswerTask({ fields, ...common }: AnswerTask): Record<string, unknown> {
  const isSet = ([, value]: [string, unknown]): boolean => Boolean(value);
  return { ...Object.fromEntries(Object.entries(common).filter(isSet)), ...fieldValues(fields) };
}

/** The fields in the order of their names, each parsed where `readAnswerTask` would give its JSON back. */
export function fieldValues(fields: FieldTexts): Record<string, unknown> {
  const valueOf = (text: string): unknown => {
    try {
      const value: unknown = JSON.parse(text);
      return typeof value === 'object' && asAttribute(value) === undefined && jsonOf(value) ? value : text;
    } catch {
      return text;
    }
  };
  return Object.fromEntries(
    Object.keys(fields)
      .sort()
      .map((name) => [name, valueOf(fields[name]!)]),
  );
}

/** A page's own value may contain itself, and one from a file may be nested too deeply. */
function jsonOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}
