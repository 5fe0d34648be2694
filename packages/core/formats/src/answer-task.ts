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
  /** The name of its kind in lower case, such as `code`. It is never `play`. */
  readonly kind: string;
  /** The text with which the answer begins. */
  readonly starter: string;
  /** Help that the pupil can ask for, as plain text. */
  readonly hint: string;
  /** The fields of its kind. Only these and `kind` make it the same task in progress and hand-ins. */
  readonly fields: FieldTexts;
}

const KIND_NAME = /^[a-z][a-z\d-]{0,49}$/;
const FIELD_NAME = /^[a-z][a-zA-Z\d-]{0,49}$/;

const TASK_FIELDS: FieldTable<Omit<AnswerTask, 'fields' | 'starter'>> = {
  kind: { default: '', read: (text) => KIND_NAME.exec(text.toLowerCase())?.[0] },
  ...COMMON_FIELDS,
  hint: textUpTo(TEXT_LIMITS.text),
};

/** What a task has for each field that it leaves out. */
export const ANSWER_TASK_DEFAULTS: Omit<AnswerTask, 'fields'> = { ...defaultsOf(TASK_FIELDS), starter: '' };

export function readAnswerTask(raw: Record<string, unknown>): FieldsResult<AnswerTask> {
  const common = readTable({ ...raw, text: asLines(raw.text), hint: asLines(raw.hint) }, TASK_FIELDS);
  if (!common.ok) return common;
  // A starter is not trimmed, since its indentation and its last line break are part of it.
  const starter = asLines(raw.starter);
  if (typeof starter !== 'string' || starter.length > ANSWER_LIMITS.text)
    return { ok: false, field: 'starter' };
  const names = Object.keys(raw).filter(
    (name) => !Object.hasOwn(ANSWER_TASK_DEFAULTS, name) && FIELD_NAME.test(name),
  );
  if (names.length > ANSWER_LIMITS.fields) return { ok: false, field: 'task' };
  const fields: Record<string, string> = {};
  for (const field of names) {
    const text = asAttribute(raw[field]) ?? jsonOf(raw[field]);
    if (text === undefined || text.length > ANSWER_LIMITS.field) return { ok: false, field };
    if (text) fields[field] = withLineFeeds(text);
  }
  const task = { ...ANSWER_TASK_DEFAULTS, ...common.value, starter: starter.trim() && starter, fields };
  return { ok: true, value: task };
}

/** Gives the task as it stands in a lesson file. A field's JSON is not quoted if reading it gives the same text. */
export function writeAnswerTask({ fields, ...common }: AnswerTask): Record<string, unknown> {
  const written = Object.entries(fields).map(([name, text]): [string, unknown] => {
    const value = valueOf(text);
    return [name, asAttribute(value) === undefined && jsonOf(value) === text ? value : text];
  });
  return Object.fromEntries([...Object.entries(common).filter(([, value]) => value), ...written]);
}

/** The fields as a task's key hashes them. Neither their order nor the layout of their JSON counts. */
export function fieldValues(fields: FieldTexts): unknown {
  const values = Object.entries(fields).map(([name, text]) => [name, valueOf(text)]);
  return withSortedKeys(Object.fromEntries(values));
}

function withSortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const entries = Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1));
  return Object.fromEntries(entries.map(([name, item]) => [name, withSortedKeys(item)]));
}

/** Gives the object or the list that a text holds as JSON, or else the text. */
function valueOf(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value && isShallow(value) ? value : text;
  } catch {
    return text;
  }
}

/** A page's own value may contain itself, or hold what JSON cannot. */
function jsonOf(value: unknown): string | undefined {
  try {
    const json = JSON.stringify(value);
    return isShallow(JSON.parse(json)) ? json : undefined;
  } catch {
    return undefined;
  }
}

/** Without a limit of our own, the size of a browser's stack would decide whether a value can be hashed. */
function isShallow(value: unknown, depth: number = ANSWER_LIMITS.depth): boolean {
  if (typeof value !== 'object' || !value) return true;
  return depth > 0 && Object.values(value).every((item) => isShallow(item, depth - 1));
}

/** A file may give a text as a list of its lines. */
function asLines(value: unknown): unknown {
  const lines: unknown[] = [value ?? ''].flat();
  return asAttribute(lines) === undefined ? value : withLineFeeds(lines.join('\n'));
}

/** A browser changes the line ends of an attribute in the same way. */
function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}
