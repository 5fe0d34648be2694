// The database in which a game stores its saves and scores. docs/contribute/formats.md describes its tables.
import { readFrom, writeTo, type Database, type Table } from './database.js';
import { migrateHistory } from './scores/history.js';

const SCHEMA = { saves: '++id', scores: '++id, list', replays: '', history: '++id, list' };

/** Records are `unknown`, because any script on the site can have changed them. */
export type Tables = Record<keyof typeof SCHEMA, Table<unknown, number>>;

/** Version 2 added the table `history`. */
const gameDatabase = (name: string): Database<Tables> => ({
  name,
  schema: SCHEMA,
  version: 2,
  upgrade: migrateHistory,
});

/** Each game has one database for each storage name. */
export function databaseName(gameName: string, storage: string): string {
  return `tetris-elements/${gameName}/${storage}`;
}

export function read<T>(name: string, empty: T, work: (tables: Tables) => Promise<T>): Promise<T> {
  return readFrom(gameDatabase(name), empty, work);
}

export function write<T>(name: string, work: (tables: Tables) => Promise<T>): Promise<T> {
  return writeTo(gameDatabase(name), work);
}
