import { readStored, writeStored } from '../web-storage.js';
import { clipName } from './names.js';

/** The name that was typed last, and the score that it was typed for. */
interface LastName {
  readonly name: string;
  readonly id?: number;
  readonly at?: number;
}

// It is in `localStorage`, which is written at once, because a tab that closes aborts its open transactions.
const keyOf = (database: string): string => `${database}/name`;

export function readLastName(database: string): LastName {
  const { name, id, at } = Object(readStored('localStorage', keyOf(database))) as Partial<LastName>;
  return typeof name === 'string' ? { name: clipName(name), id, at } : { name: '' };
}

/** Undefined removes it. If this fails, the name is only not suggested next time. */
export function writeLastName(database: string, last: LastName | undefined): void {
  writeStored('localStorage', keyOf(database), last);
}
