import type { ReactiveElement } from 'lit';
import { whileConnected, windowOf } from '@tetris-elements/ui/page';

/** How many milliseconds after the page's own scripts a script that it has imported may take to arrive. */
const IMPORT_WAIT = 2000;

/** Tells when a kind or a course that is not defined counts as missing. Until then its script may be on its way. */
export class PageLoad {
  isDone = false;

  private connection?: AbortSignal;
  private isWatching = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly onDone: () => void,
  ) {
    whileConnected(host, (signal) => {
      this.connection = signal;
      this.isWatching = false;
    });
  }

  /** Only a lesson that lacks something calls this, so no other has a timer. */
  watch(): void {
    const { host, connection: signal } = this;
    if (this.isWatching || this.isDone || !signal || signal.aborted) return;
    this.isWatching = true;
    const wait = (): void => {
      const timer = setTimeout(() => {
        this.isDone = true;
        this.onDone();
      }, IMPORT_WAIT);
      signal.addEventListener('abort', () => clearTimeout(timer));
    };
    if (host.ownerDocument.readyState === 'complete') wait();
    else windowOf(host).addEventListener('load', wait, { signal });
  }
}
