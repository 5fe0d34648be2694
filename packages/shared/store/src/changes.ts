/** Tells every game and tab that a database has changed. */
export function announceChange(database: string): void {
  const channel = channelOf(database);
  channel?.postMessage(null);
  channel?.close();
}

/** Calls back after each change, until the returned function is called. */
export function watchChanges(database: string, onChange: () => void): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  let channel: BroadcastChannel | undefined;
  const open = (): void => {
    channel = channelOf(database);
    if (channel) channel.onmessage = onChange;
  };
  const close = (): void => channel?.close();
  const handlePageShow = ({ persisted }: PageTransitionEvent): void => {
    if (!persisted) return;
    open();
    onChange();
  };
  // A message would remove a page from the back/forward cache.
  window.addEventListener('pagehide', close, { signal });
  window.addEventListener('pageshow', handlePageShow, { signal });
  signal.addEventListener('abort', close);
  open();
  return () => watching.abort();
}

function channelOf(database: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(database);
  } catch {
    // Firefox denies the channel where it denies storage, and then there are no changes to announce.
    return undefined;
  }
}
