// What tasks of every kind have, and how a task's fields are read.
import { countUpTo } from '@tetris-elements/engine';
import { COPY_LIMIT, TEXT_LIMITS } from './limits.js';

export interface CommonFields {
  readonly label: string;
  /** Plain text, never markup. */
  readonly text: string;
  /** The heading under which the list of tasks shows this task and those that follow it. */
  readonly chapter: string;
  /** Tells tasks with equal fields apart, whatever their wording and their order. */
  readonly copy?: number | null;
}

/** A task or its fields, or else the name of the first field that is not valid. */
export type FieldsResult<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly field: string };

interface TaskField<Value> {
  readonly default: Value;
  /** It gives undefined if the text is not allowed. */
  readonly read: (text: string) => Value | undefined;
}

export type FieldTable<Task> = { readonly [Name in keyof Task]-?: TaskField<Task[Name]> };

export function textUpTo(limit: number): TaskField<string> {
  return { default: '', read: (text) => (text.length <= limit ? text : undefined) };
}

export const COMMON_FIELDS: FieldTable<CommonFields> = {
  label: textUpTo(TEXT_LIMITS.label),
  text: textUpTo(TEXT_LIMITS.text),
  chapter: textUpTo(TEXT_LIMITS.label),
  copy: { default: null, read: countUpTo(COPY_LIMIT).read },
};

export function defaultsOf<Task>(table: FieldTable<Task>): Task {
  const fields = Object.entries<TaskField<unknown>>(table);
  return Object.fromEntries(fields.map(([name, field]) => [name, field.default])) as Task;
}

/** Gives those fields of the table that are set. */
export function readTable<Task>(
  raw: Record<string, unknown>,
  table: FieldTable<Task>,
): FieldsResult<Partial<Task>> {
  const fields: Record<string, unknown> = {};
  for (const [field, { read }] of Object.entries<TaskField<unknown>>(table)) {
    const text = asAttribute(raw[field]);
    if (text === '') continue;
    fields[field] = text === undefined ? undefined : read(text);
    if (fields[field] === undefined) return { ok: false, field };
  }
  return { ok: true, value: fields as Partial<Task> };
}

/** Writes a text, a number or a list of them as it would stand in an attribute. */
export function asAttribute(value: unknown): string | undefined {
  const isPlain = (each: unknown): boolean => typeof each === 'string' || typeof each === 'number';
  const parts: unknown[] = [value ?? ''].flat();
  return parts.every(isPlain) ? parts.join(' ').trim() : undefined;
}
