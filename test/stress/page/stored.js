// Looks at saves from outside the game: through IndexedDB itself, and through the `load` command.

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** The `{id, round}` records of a storage name. */
export async function storedSaves(storage) {
  const name = `tetris-elements/tetris/${storage}`;
  if (!(await indexedDB.databases()).some((database) => database.name === name)) return [];
  const connection = await resultOf(indexedDB.open(name));
  try {
    return await resultOf(connection.transaction('saves').objectStore('saves').getAll());
  } finally {
    connection.close();
  }
}

/** Whether a new game takes the round, and shows its score and time. */
export function loads(round) {
  const game = document.createElement('tetris-game');
  game.send({ type: 'load', round });
  const { loaded, score, elapsed } = game.state;
  return loaded && score === round.score && elapsed === round.elapsed;
}
