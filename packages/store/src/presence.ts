// What can be known about a database without loading Dexie.

/** Each game has one database for each storage name. */
export function databaseName(gameName: string, storage: string): string {
  return `tetris-elements/${gameName}/${storage}`;
}

/** Rejects where storage is denied. */
export async function databaseExists(name: string): Promise<boolean> {
  return (await indexedDB.databases()).some((database) => database.name === name);
}

/** Carries a notice of each change to every game and tab. Close it after use. */
export function changeChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    // Firefox refuses the channel where it refuses storage, and then nothing changes.
    return undefined;
  }
}
