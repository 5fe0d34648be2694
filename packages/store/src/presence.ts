// What can be known about a database without loading Dexie.

/** Each game has one database for each storage name. */
export function databaseName(gameName: string, storage: string): string {
  return `tetris-elements/${gameName}/${storage}`;
}

/** Rejects where storage is denied. */
export async function databaseExists(name: string): Promise<boolean> {
  // This throws in a sandboxed frame, where Chromium would report the next line's error even though it is caught.
  if (origin === 'null') localStorage.key(0);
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
