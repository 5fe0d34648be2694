// JSON in `localStorage` or `sessionStorage`. Even naming either throws where storage is denied.
import * as v from 'valibot';

type StorageName = 'localStorage' | 'sessionStorage';

/** Undefined if the value is damaged. */
export function parsed<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output | undefined {
  const result = v.safeParse(schema, value, { abortEarly: true });
  return result.success ? result.output : undefined;
}

/** Undefined if the value is missing or damaged, or if storage is denied. */
export function readStored<Output>(
  storage: StorageName,
  key: string,
  schema: v.GenericSchema<unknown, Output>,
): Output | undefined {
  try {
    return parsed(schema, JSON.parse(window[storage].getItem(key)!));
  } catch {
    return undefined;
  }
}

/** Removes the key if the value is undefined. False if storage is denied or full. */
export function writeStored(storage: StorageName, key: string, value: unknown): boolean {
  try {
    if (value === undefined) window[storage].removeItem(key);
    else window[storage].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(storage: StorageName, prefix: string): string[] {
  try {
    return Object.keys(window[storage]).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
