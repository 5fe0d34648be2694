import type { Dexie, Table } from 'dexie';
import { announceChange } from './changes.js';
import { reasonOf, StoreError } from './store-error.js';

export type { Table };

export interface Database<Tables> {
  readonly name: string;
  /** Dexie's description of each table. */
  readonly schema: Record<keyof Tables, string>;
  /** It is 1 by default. Raise it when the schema changes. */
  readonly version?: number;
  /** Converts the records of an older version. If it fails, the database stays as it was. */
  readonly upgrade?: (tables: Tables) => Promise<void>;
}

/**
 * While another tab has a connection to an older version, an upgrade waits without a limit, and so does every open
 * after it. This limit, in milliseconds, is less than a game waits for a save.
 */
const OPEN_TIMEOUT = 4000;

/** Runs one transaction, or gives `empty` if nothing was ever written, because reading must not create a database. */
export async function readFrom<Tables, T>(
  database: Database<Tables>,
  empty: T,
  work: (tables: Tables) => Promise<T>,
): Promise<T> {
  return (await exists(database.name)) ? transact(database, 'r', work) : empty;
}

/** Runs one transaction, and resolves when it is on the disk. If it rejects, nothing has changed. */
export async function writeTo<Tables, T>(
  database: Database<Tables>,
  work: (tables: Tables) => Promise<T>,
): Promise<T> {
  const result = await transact(database, 'rw', work);
  announceChange(database.name);
  void askToPersist();
  return result;
}

async function exists(name: string): Promise<boolean> {
  try {
    // This throws in a sandboxed frame, where Chromium would report the next line's error even though it is caught.
    if (origin === 'null') localStorage.key(0);
    return (await indexedDB.databases()).some((database) => database.name === name);
  } catch (error) {
    throw new StoreError('denied', error);
  }
}

let dexie: Promise<typeof Dexie> | undefined;

/**
 * Dexie opens a `BroadcastChannel` as it starts, which throws in Firefox where storage is denied. Imported
 * statically, it would then prevent every tag from being defined.
 */
function loadDexie(): Promise<typeof Dexie> {
  dexie ??= import('dexie/dist/modern/dexie.mjs').then(
    (module) => module.Dexie,
    (error: unknown) => {
      // The import is a download only if a host's bundler has put Dexie into a file of its own.
      throw new StoreError(error instanceof TypeError ? 'offline' : 'denied', error);
    },
  );
  return dexie;
}

/**
 * An upgrade fails on a full disk. The player must still be able to load a save, and to delete one to make room, so the
 * work is then tried on the old version. It fails there if it needs a table that the upgrade would add.
 */
async function transact<Tables, T>(
  database: Database<Tables>,
  mode: 'r' | 'rw',
  work: (tables: Tables) => Promise<T>,
): Promise<T> {
  try {
    return await connectAndRun(database, mode, work);
  } catch (error) {
    if (!database.upgrade || reasonOf(error) !== 'full') throw error;
    return connectAndRun({ name: database.name }, mode, work).catch(() => {
      throw error;
    });
  }
}

/**
 * Each transaction has its own connection, so none stays open to block an upgrade or to go stale. Without a `schema`
 * the database is opened as it is.
 */
async function connectAndRun<Tables, T>(
  { name, schema, version = 1, upgrade }: Partial<Database<Tables>> & { name: string },
  mode: 'r' | 'rw',
  work: (tables: Tables) => Promise<T>,
): Promise<T> {
  const Dexie = await loadDexie();
  const database = new Dexie(name, {
    autoOpen: false,
    cache: 'disabled',
    chromeTransactionDurability: 'strict',
  });
  let native: IDBTransaction | undefined;
  if (schema) {
    database
      .version(version)
      .stores(schema)
      .upgrade((transaction) => {
        native = transaction.idbtrans;
        return upgrade?.(transaction as Tables);
      });
  }
  const opening = database.open();
  try {
    await withTimeout(opening);
    return await database.transaction(mode, database.tables, ({ idbtrans }) => {
      native = idbtrans;
      return work(Object.fromEntries(database.tables.map((table) => [table.name, table])) as Tables);
    });
  } catch (error) {
    // Once a transaction has aborted, its next request fails with an error that hides the cause.
    throw new StoreError(reasonOf(native?.error ?? error), error);
  } finally {
    // A blocked request cannot be cancelled, so its connection is closed whenever it comes.
    const close = (): void => database.close();
    opening.then(close, close);
  }
}

function withTimeout(opening: Promise<unknown>): Promise<unknown> {
  let timer: number;
  return new Promise((resolve, reject) => {
    timer = setTimeout(() => reject(new StoreError('blocked')), OPEN_TIMEOUT);
    opening.then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

/** Asks the browser not to clear the data when space is short, unless Firefox would prompt for it. It never rejects. */
export async function askToPersist(): Promise<void> {
  try {
    const silent =
      !navigator.userAgent.includes('Firefox') ||
      (await navigator.permissions.query({ name: 'persistent-storage' })).state === 'granted';
    if (silent) await navigator.storage.persist();
  } catch {
    // A page that is served without HTTPS cannot ask.
  }
}
