// A class's data in IndexedDB. Items are encrypted, and their key is stored here only if the teacher asks for that.
import * as v from 'valibot';
import { readFrom, watchChanges, writeTo, type Database, type Table } from '@tetris-elements/store';
import { decrypt, encrypt, type Encrypted } from './cipher.js';
import { SECRET, type Area, type Secret } from './tab-secret.js';

interface Tables {
  readonly collections: Table<{ id: string; area: Area; usedAt: number; key?: string | undefined }, string>;
  /** A row never changes. A new value is a new row, so the ids tell a tab what it has not read yet. */
  readonly rows: Table<Encrypted & { collection: string }, number>;
}

// Version 1 is fixed.
const CLASS_DATA: Database<Tables> = {
  name: 'tetris-elements/studio/class-data',
  schema: { collections: 'id', rows: '++id, collection' },
};

/** A collection without a stored key counts as abandoned when no tab has used it for this many milliseconds. */
const ABANDONED_AFTER = 7 * 24 * 60 * 60 * 1000;

export type Item = readonly [name: string, value: unknown];

export function watchCollections(changed: () => void, signal: AbortSignal): void {
  signal.addEventListener('abort', watchChanges(CLASS_DATA.name, changed));
}

/** The secret of the area's permanent collection. An area has at most one. */
export function permanentSecret(area: Area): Promise<Secret | undefined> {
  return readFrom(CLASS_DATA, undefined, (tables) => permanentIn(tables, area));
}

async function permanentIn({ collections }: Tables, area: Area): Promise<Secret | undefined> {
  const permanent = (await collections.toArray()).find((each) => each.area === area && v.is(SECRET, each));
  return permanent && v.parse(SECRET, permanent);
}

/** Stores the key, unless the area already has a permanent collection. Gives the secret of the permanent one. */
export function makePermanent(area: Area, secret: Secret): Promise<Secret> {
  return writeTo(CLASS_DATA, async (tables) => {
    const permanent = await permanentIn(tables, area);
    if (!permanent) await tables.collections.put({ ...secret, area, usedAt: Date.now() });
    return permanent ?? secret;
  });
}

export async function makeTemporary(area: Area, { id }: Secret): Promise<void> {
  await writeTo(CLASS_DATA, ({ collections }) => collections.put({ id, area, usedAt: Date.now() }));
}

export function deleteCollection({ id }: Secret): Promise<void> {
  return writeTo(CLASS_DATA, (tables) => deleteIn(tables, id));
}

async function deleteIn({ collections, rows }: Tables, id: string): Promise<void> {
  await rows.where('collection').equals(id).delete();
  await collections.delete(id);
}

/** Notes that a tab still uses its collection, and deletes the abandoned ones. */
export async function deleteAbandoned(inUse: readonly (Secret | undefined)[]): Promise<void> {
  if (!(await readFrom(CLASS_DATA, 0, ({ collections }) => collections.count()))) return;
  await writeTo(CLASS_DATA, async (tables) => {
    const now = Date.now();
    for (const { id, key, usedAt } of await tables.collections.toArray()) {
      if (inUse.some((secret) => secret?.id === id)) await tables.collections.update(id, { usedAt: now });
      else if (!key && !(now - usedAt < ABANDONED_AFTER)) await deleteIn(tables, id);
    }
  });
}

/** The ids of all rows, oldest first, and the items of those that are not `known`. A damaged row has no item. */
export async function readRows(
  { id, key }: Secret,
  known: { has(row: number): boolean },
): Promise<{ ids: number[]; items: Map<number, Item> }> {
  const { ids, unknown, records } = await readFrom(CLASS_DATA, NO_ROWS, async ({ rows }) => {
    const ids = await rows.where('collection').equals(id).primaryKeys();
    const unknown = ids.filter((row) => !known.has(row));
    return { ids, unknown, records: await rows.bulkGet(unknown) };
  });
  const read = await Promise.allSettled(
    records.map(async (record): Promise<Item> => JSON.parse(await decrypt(key, record!))),
  );
  const items = read.flatMap((item, index) =>
    item.status === 'fulfilled' ? [[unknown[index]!, item.value] as const] : [],
  );
  return { ids, items: new Map(items) };
}

const NO_ROWS = { ids: [] as number[], unknown: [] as number[], records: [] as (Encrypted | undefined)[] };

/** Deletes some rows and adds others, in one transaction. Gives the ids of the new ones. */
export async function replaceRows(
  area: Area,
  { id, key }: Secret,
  outdated: number[],
  items: readonly Item[],
): Promise<number[]> {
  const encrypted = await Promise.all(items.map((item) => encrypt(key, JSON.stringify(item))));
  const added = encrypted.map((row) => ({ ...row, collection: id }));
  return writeTo(CLASS_DATA, async ({ collections, rows }) => {
    await collections.put({ ...(await collections.get(id)), id, area, usedAt: Date.now() });
    await rows.bulkDelete(outdated);
    return rows.bulkAdd(added, { allKeys: true });
  });
}
