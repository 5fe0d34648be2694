import type { ReactiveControllerHost } from 'lit';

/** Calls `begin` each time the host comes onto a page, with a signal that aborts when it leaves. */
export function whileConnected(host: ReactiveControllerHost, begin: (signal: AbortSignal) => void): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected: () => begin((connection = new AbortController()).signal),
    hostDisconnected: () => connection?.abort(),
  });
}
