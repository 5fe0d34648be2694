/** Tells every game and tab that a database has changed. */
export function announceChange(database: string): void {
  const channel = channelOf(database);
  channel?.postMessage(null);
  channel?.close();
}

/** Calls back after each change, until the returned function is called. */
export function watchChanges(database: string, changed: () => void): () => void {
  const channel = channelOf(database);
  if (channel) channel.onmessage = changed;
  return () => channel?.close();
}

function channelOf(database: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(database);
  } catch {
    // Firefox refuses the channel where it refuses storage, and then nothing changes.
    return undefined;
  }
}
