import type { ReactiveElement } from 'lit';
import { watchSettings } from '@tetris-elements/store';
import { whileConnected } from '../page/index.js';

/** Renders the host again whenever the object that it shows, such as a `ScoreEntry`, sends `change`. */
export function renderOnChange(
  host: ReactiveElement,
  shownObject: () => EventTarget | null | undefined,
): void {
  const render = (): void => host.requestUpdate();
  let current: EventTarget | null | undefined;
  const subscribe = (): void => {
    current?.removeEventListener('change', render);
    current = host.isConnected ? shownObject() : undefined;
    current?.addEventListener('change', render);
  };
  host.addController({ hostConnected: render, hostUpdated: subscribe, hostDisconnected: subscribe });
}

/** Renders the host again whenever any game or tab has stored a setting or a language file. */
export function renderOnStoredSettings(host: ReactiveElement): void {
  whileConnected(host, (signal) => watchSettings(() => host.requestUpdate(), signal));
}
