import type { ReactiveControllerHost } from 'lit';

/** Calls `begin` each time the host comes onto a page, with a signal that aborts when it leaves. */
export function whileConnected(host: ReactiveControllerHost, begin: (signal: AbortSignal) => void): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected: () => {
      connection = new AbortController();
      begin(connection.signal);
    },
    hostDisconnected: () => connection?.abort(),
  });
}
