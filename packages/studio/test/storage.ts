import { connect } from '../../store/test/raw.js';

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
