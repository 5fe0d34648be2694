import type { ReactiveController, ReactiveElement } from 'lit';
import { whileConnected } from '@tetris-elements/page';

/** How long keys and taps must rest before a dialog that opened by itself takes any. */
export const SETTLE_TIME = 600;

/** Keeps input that was meant for what came before away from a dialog: a held key, and hammered keys and taps. */
export class InputGuard implements ReactiveController {
  /** A timer and not a time: keys that queued up while the page was busy come before it, and still count as hammered. */
  private settling?: number;
  /** The only key that may repeat is the last one that was let through. */
  private admittedKey?: string;

  constructor(host: ReactiveElement) {
    host.addController(this);
    // On the window, because Escape closes a modal dialog wherever the focus is.
    whileConnected(host, (signal) =>
      window.addEventListener('keydown', (event) => this.checkKey(event), { capture: true, signal }),
    );
    for (const type of ['mousedown', 'click']) {
      host.addEventListener(type, (event) => this.checkPointer(event as MouseEvent), true);
    }
  }

  hostDisconnected(): void {
    this.stopWaiting();
    this.admittedKey = undefined;
  }

  /** Refuses input until it has rested. */
  waitForRest(): void {
    this.stopWaiting();
    this.settling = setTimeout(() => this.stopWaiting(), SETTLE_TIME);
  }

  private stopWaiting(): void {
    clearTimeout(this.settling);
    this.settling = undefined;
  }

  private checkKey(event: KeyboardEvent): void {
    // Nobody plays with Tab.
    if (event.key === 'Tab') this.stopWaiting();
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    const isLeftOver = this.settling || (event.repeat && event.code !== this.admittedKey);
    if (isLeftOver && !isShortcut) this.refuse(event);
    else this.admittedKey = event.code;
  }

  private checkPointer(event: MouseEvent): void {
    // A click without a pointer comes from a script or a screen reader.
    if (event.type === 'click' && event.detail === 0) this.stopWaiting();
    if (this.settling) this.refuse(event);
  }

  private refuse(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    if (this.settling) this.waitForRest();
  }
}
