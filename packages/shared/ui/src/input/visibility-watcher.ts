import { windowOf } from '../page/index.js';

/** Tells whether any of some elements is visible. They count as visible until the browser's first report. */
export class VisibilityWatcher {
  private observer?: IntersectionObserver;
  private readonly inView = new Map<Element, boolean>();

  constructor(private readonly onHidden: () => void) {}

  /** An `IntersectionObserver` also reports an element with `visibility: hidden` as in view. */
  get isVisible(): boolean {
    if (!this.inView.size) return true;
    return [...this.inView].some(
      ([element, inView]) => inView && getComputedStyle(element).visibility === 'visible',
    );
  }

  /** @param share How much of an element must be in view. */
  watch(elements: readonly Element[], share = 0): void {
    this.stop();
    const handleEntries = (entries: IntersectionObserverEntry[]): void => {
      for (const { target, isIntersecting, intersectionRatio } of entries) {
        this.inView.set(target, isIntersecting && intersectionRatio >= share);
      }
      if (!this.isVisible) this.onHidden();
    };
    for (const element of elements) {
      this.observer ??= new (windowOf(element).IntersectionObserver)(handleEntries, { threshold: share });
      this.observer.observe(element);
    }
  }

  stop(): void {
    // A report that is still queued would be out of date.
    this.observer?.takeRecords();
    this.observer?.disconnect();
    this.observer = undefined;
    this.inView.clear();
  }
}
