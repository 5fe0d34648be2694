/** Tells every game and tab that a database has changed. */
export function announceChange(database: string): void {
  const channel = channelOf(database);
  channel?.postMessage(null);
  channel?.close();
}

/** Calls back after each change, until the returned function is called. */
export function watchChanges(database: string, changed: () => void): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  let channel: BroadcastChannel | undefined;
  const open = (): void => {
    channel = channelOf(database);
    if (channel) channel.onmessage = changed;
  };
  const close = (): void => channel?.close();
  const catchUp = ({ persisted }: PageTransitionEvent): void => {
    if (!persisted) return;
    open();
    changed();
  };
  // A message would throw a page out of the back/forward cache.
  window.addEventListener('pagehide', close, { signal });
  window.addEventListener('pageshow', catchUp, { signal });
  signal.addEventListener('abort', close);
  open();
  return () => watching.abort();
}

function channelOf(database: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(database);
  } catch {
    // Firefox refuses the channel where it refuses storage, and then nothing changes.
    return undefined;
  }
}
