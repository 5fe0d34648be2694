import type { Dexie, Table } from 'dexie';
import { announceChange } from './changes.js';
import { reasonOf, StoreError } from './store-error.js';

// Version 1 is fixed. A later one adds `version(2)` below it, and keeps these tables for tabs that are still open.
const VERSION_1 = { saves: '++id', scores: '++id, list', replays: '' };

/** Records are `unknown`, because anything on the site can have changed them. */
export type Tables = Record<keyof typeof VERSION_1, Table<unknown, number>>;

/** A database's name, and Dexie's description of each of its tables in version 1. */
export interface Database<Tables> {
  readonly name: string;
  readonly schema: Record<keyof Tables, string>;
}

export type { Table };

/** An open that waits behind another tab's upgrade gets no event. This is less than a game waits for a save. */
const OPEN_PATIENCE = 4000;

/** Each game has one database for each storage name. */
export function databaseName(gameName: string, storage: string): string {
  return `tetris-elements/${gameName}/${storage}`;
}

/** Reads from a game's database. */
export function read<T>(name: string, empty: T, work: (tables: Tables) => Promise<T>): Promise<T> {
  return readFrom({ name, schema: VERSION_1 }, empty, work);
}

/** Writes to a game's database. */
export function write<T>(name: string, work: (tables: Tables) => Promise<T>): Promise<T> {
  return writeTo({ name, schema: VERSION_1 }, work);
}

/** Runs one transaction, or gives `empty` if nothing was ever written: a visitor who only looks gets no database. */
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
    // Firefox before 126 cannot tell.
    if (!indexedDB.databases) return true;
    return (await indexedDB.databases()).some((database) => database.name === name);
  } catch (error) {
    throw new StoreError('denied', error);
  }
}

let dexie: Promise<typeof Dexie> | undefined;

/**
 * Dexie opens a `BroadcastChannel` as it starts, which throws in Firefox where storage is denied. Imported
 * statically, it would then keep every tag from being defined.
 */
function loadDexie(): Promise<typeof Dexie> {
  dexie ??= import('dexie/dist/modern/dexie.mjs').then(
    (module) => module.Dexie,
    (error: unknown) => {
      // Only a host's bundler makes a download of this import.
      throw new StoreError(error instanceof TypeError ? 'offline' : 'denied', error);
    },
  );
  return dexie;
}

/** Each transaction has its own connection, so none stays open to block an upgrade or to go stale. */
async function transact<Tables, T>(
  { name, schema }: Database<Tables>,
  mode: 'r' | 'rw',
  work: (tables: Tables) => Promise<T>,
): Promise<T> {
  const Dexie = await loadDexie();
  const database = new Dexie(name, {
    autoOpen: false,
    cache: 'disabled',
    chromeTransactionDurability: 'strict',
  });
  database.version(1).stores(schema);
  const opening = database.open();
  let native: IDBTransaction | undefined;
  try {
    await unlessBlocked(database, opening);
    return await database.transaction(mode, Object.keys(schema), ({ idbtrans }) => {
      native = idbtrans;
      return work(database as Dexie & Tables);
    });
  } catch (error) {
    // Once a transaction has aborted, its next request fails with an error that hides the cause.
    throw new StoreError(reasonOf(native?.error ?? error), error);
  } finally {
    // A blocked request cannot be taken back, so its connection is closed whenever it comes.
    const close = (): void => database.close();
    opening.then(close, close);
  }
}

function unlessBlocked(database: Dexie, opening: Promise<unknown>): Promise<unknown> {
  let timer: number;
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new StoreError('blocked'));
    timer = setTimeout(giveUp, OPEN_PATIENCE);
    database.on('blocked', giveUp);
    opening.then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

/** Keeps the browser from clearing the data when space is short. Only Firefox would ask the player. It never rejects. */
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
