// The database as another tab or an earlier release sees it, and stubs for the ways in which storage fails.
import sinon from 'sinon';
import { readSaves } from '../src/saves.js';

const answerOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export const fixture = async (version = 1) =>
  (await fetch(new URL(`./database-v${version}.json`, import.meta.url))).json();

export function connect(name, version, upgrade) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => upgrade?.(request.result);
  return answerOf(request);
}

/** Creates the database of a fixture. `records` replaces the content of the stores that it names. */
export async function install(name, records = {}, fixtureVersion = 1) {
  const { version, stores } = await fixture(fixtureVersion);
  const connection = await connect(name, version, (database) => {
    for (const [storeName, { keyPath, autoIncrement, indexes, records: pairs }] of Object.entries(stores)) {
      const store = database.createObjectStore(storeName, { keyPath, autoIncrement });
      for (const index of indexes) store.createIndex(index, index);
      if (records[storeName]) for (const record of records[storeName]) store.add(record);
      else for (const [key, value] of pairs) store.add(value, keyPath ? undefined : key);
    }
  });
  connection.close();
}

/** The whole database, in the form of the fixture. */
export async function dump(name) {
  const connection = await connect(name);
  const stores = {};
  for (const storeName of connection.objectStoreNames) {
    const store = connection.transaction(storeName).objectStore(storeName);
    const [keys, values] = await Promise.all([answerOf(store.getAllKeys()), answerOf(store.getAll())]);
    const { keyPath, autoIncrement, indexNames } = store;
    const records = keys.map((key, index) => [key, values[index]]);
    stores[storeName] = { keyPath, autoIncrement, indexes: [...indexNames], records };
  }
  connection.close();
  return { version: connection.version, stores };
}

export async function recordsOf(name, store) {
  if (!(await indexedDB.databases()).some((database) => database.name === name)) return [];
  return (await dump(name)).stores[store]?.records.map(([, value]) => value) ?? [];
}

export function denyStorage() {
  const error = new DOMException('Access is denied in this context.', 'SecurityError');
  sinon.stub(IDBFactory.prototype, 'open').throws(error);
  sinon.stub(IDBFactory.prototype, 'databases').rejects(error);
}

/** Calls `act` with the transaction when a record has been added, before it commits. Returns the stub. */
export function afterAdding(act) {
  const { add } = IDBObjectStore.prototype;
  return sinon.stub(IDBObjectStore.prototype, 'add').callsFake(function (...values) {
    const request = add.apply(this, values);
    request.addEventListener('success', () => act(this.transaction));
    return request;
  });
}

/** As in Chromium: the write succeeds, and then its transaction aborts. */
export function fillDisk() {
  return afterAdding((transaction) => {
    Object.defineProperty(transaction, 'error', { value: new DOMException('', 'QuotaExceededError') });
    transaction.abort();
  });
}

/** Locks the saves, as a stalled tab would, until the returned function is called. */
export async function lockSaves(name) {
  // The lock would block an upgrade, so that comes first.
  await readSaves(name, 0, 1);
  const connection = await connect(name);
  const store = connection.transaction('saves', 'readwrite').objectStore('saves');
  let locked = true;
  const spin = () => (locked ? (store.count().onsuccess = spin) : connection.close());
  spin();
  return () => (locked = false);
}
