import { windowOf } from '../page/index.js';

/** Whether the player can see any of some elements. It takes them as seen until the browser has looked. */
export class Sight {
  private observer?: IntersectionObserver;
  private readonly inView = new Map<Element, boolean>();

  constructor(private readonly onLost: () => void) {}

  /** An observer takes an element with `visibility: hidden` for one in view. */
  get seen(): boolean {
    if (!this.inView.size) return true;
    return [...this.inView].some(
      ([element, inView]) => inView && getComputedStyle(element).visibility === 'visible',
    );
  }

  /** @param share How much of an element must be in view. */
  watch(elements: readonly Element[], share = 0): void {
    this.stop();
    const notice = (entries: IntersectionObserverEntry[]): void => {
      for (const { target, isIntersecting, intersectionRatio } of entries) {
        this.inView.set(target, isIntersecting && intersectionRatio >= share);
      }
      if (!this.seen) this.onLost();
    };
    for (const element of elements) {
      this.observer ??= new (windowOf(element).IntersectionObserver)(notice, { threshold: share });
      this.observer.observe(element);
    }
  }

  stop(): void {
    // A report that is under way would be about the past.
    this.observer?.takeRecords();
    this.observer?.disconnect();
    this.observer = undefined;
    this.inView.clear();
  }
}
