import { readFrom, watchChanges, writeTo, type Database, type Table } from '@tetris-elements/store';

/** Each record has a string `id`. The rest is `unknown`, because anything on the site can have changed it. */
export type StudioTables = Record<'lessons' | 'bots', Table<unknown, string>>;

// Version 1 is fixed.
const STUDIO: Database<StudioTables> = {
  name: 'tetris-elements/studio/work',
  schema: { lessons: 'id', bots: 'id' },
};

/** Runs one transaction, or gives `empty` if nothing was ever written. `reasonOf` names the cause of a rejection. */
export function readStudio<T>(empty: T, work: (tables: StudioTables) => Promise<T>): Promise<T> {
  return readFrom(STUDIO, empty, work);
}

/** Runs one transaction, and resolves when it is on the disk. If it rejects, nothing has changed. */
export function writeStudio<T>(work: (tables: StudioTables) => Promise<T>): Promise<T> {
  return writeTo(STUDIO, work);
}

/** Calls back after each write to either table by any tab, this one included. */
export function watchStudio(changed: () => void, signal: AbortSignal): void {
  signal.addEventListener('abort', watchChanges(STUDIO.name, changed));
}
