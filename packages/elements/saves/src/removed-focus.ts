import type { ReactiveElement } from 'lit';
import { nothingHasFocus } from '@tetris-elements/ui/page';

/** Makes the host send `focus-removed` after each render that has removed the focused element from its shadow root. */
export function reportRemovedFocus(host: ReactiveElement): void {
  let hadFocus = false;
  host.addController({
    hostUpdate: () => (hadFocus = !!host.shadowRoot?.activeElement),
    hostUpdated: () => hadFocus && nothingHasFocus(host) && host.dispatchEvent(new Event('focus-removed')),
  });
}
