import type { ReactiveElement } from 'lit';
import { whileConnected, windowOf } from '@tetris-elements/ui/page';

/** A box of fewer pixels is too narrow to play in. */
const PLAYABLE_WIDTH = 260;

/** The app may bring the page a scroll bar, which makes the box narrower. Without this margin it would change back and forth. */
const SCROLL_BAR_WIDTH = 20;

/** A window of fewer pixels has hardly more room than the box. */
const LARGER_WINDOW = 300;

/** Tells whether an element is too narrow to play in, while its window has more room. */
export class BoxWatcher {
  isNarrow = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly onChange: () => void,
  ) {
    whileConnected(host, (signal) => this.watch(signal));
  }

  /** A hidden element has no width, and stays as it was. Returns whether `isNarrow` has changed. */
  measure(): boolean {
    const { host, isNarrow } = this;
    const width = host.clientWidth;
    const limit = PLAYABLE_WIDTH + (isNarrow ? SCROLL_BAR_WIDTH : 0);
    if (!width || isNarrow === (width < limit && windowOf(host).innerWidth >= LARGER_WINDOW)) return false;
    this.isNarrow = !isNarrow;
    this.onChange();
    return true;
  }

  private watch(signal: AbortSignal): void {
    const view = windowOf(this.host);
    const observe = (): unknown => signal.aborted || observer.observe(this.host);
    const observer = new view.ResizeObserver(() => {
      if (!this.measure()) return;
      // The element's height changes before the next paint, which an active observer would report as an error.
      observer.disconnect();
      view.requestAnimationFrame(observe);
    });
    observe();
    view.addEventListener('resize', () => this.measure(), { signal });
    signal.addEventListener('abort', () => observer.disconnect());
  }
}
