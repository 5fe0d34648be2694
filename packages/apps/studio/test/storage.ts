import { connect } from '../../../shared/store/test/raw.js';

/** Leaves nothing of the studio in the browser. Register it with `beforeEach`. */
export async function forgetStudioData() {
  closeTab();
  for (const { name } of await indexedDB.databases()) {
    if (!name.startsWith('tetris-elements/studio/')) continue;
    const connection = await connect(name);
    const stores = [...connection.objectStoreNames];
    const transaction = connection.transaction(stores, 'readwrite');
    for (const store of stores) transaction.objectStore(store).clear();
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    connection.close();
  }
}

/** An element that is mounted after this is in a new tab. Without it, a second element is a reload or a duplicate. */
export const closeTab = () => sessionStorage.clear();

/** Creates version 1 of the database for a class's data, with these records. Their bytes are given in Base64. */
export async function installClassData({ collections, rows }) {
  const name = 'tetris-elements/studio/class-data';
  const bytesOf = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  indexedDB.deleteDatabase(name);
  // Dexie multiplies a version by ten.
  const connection = await connect(name, 10, (database) => {
    const collectionStore = database.createObjectStore('collections', { keyPath: 'id' });
    for (const collection of collections) collectionStore.add(collection);
    const rowStore = database.createObjectStore('rows', { keyPath: 'id', autoIncrement: true });
    rowStore.createIndex('collection', 'collection');
    for (const row of rows) rowStore.add({ ...row, iv: bytesOf(row.iv), data: bytesOf(row.data).buffer });
  });
  connection.close();
}
