import * as v from 'valibot';
import { readStored as readJson } from '@tetris-elements/store';

/** Undefined if the value is damaged. */
export function parsed<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output | undefined {
  const result = v.safeParse(schema, value, { abortEarly: true });
  return result.success ? result.output : undefined;
}

/** Undefined if the value is missing or damaged, or if storage is denied. */
export function readStored<Output>(
  storage: 'localStorage' | 'sessionStorage',
  key: string,
  schema: v.GenericSchema<unknown, Output>,
): Output | undefined {
  return parsed(schema, readJson(storage, key));
}
