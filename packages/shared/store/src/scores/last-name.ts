import { clipName } from './names.js';

/** The name that was typed last, and the score that it was typed for. */
export interface LastName {
  readonly name: string;
  readonly id?: number;
  readonly at?: number;
}

// It is in `localStorage`, which is written at once, because a tab that closes aborts its open transactions.
const keyOf = (database: string): string => `${database}/name`;

export function readLastName(database: string): LastName {
  try {
    const { name, id, at } = JSON.parse(localStorage.getItem(keyOf(database))!) as LastName;
    return { name: clipName(name), id, at };
  } catch {
    return { name: '' };
  }
}

/** Null removes it. */
export function writeLastName(database: string, last: LastName | null): void {
  try {
    if (last) localStorage.setItem(keyOf(database), JSON.stringify(last));
    else localStorage.removeItem(keyOf(database));
  } catch {
    // The name still reaches its score in the database; it is only not suggested next time.
  }
}
