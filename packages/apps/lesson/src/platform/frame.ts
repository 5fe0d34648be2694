/**
 * Keeps the page's frame wholly in view, until the signal aborts. Moodle makes it at least 680 px high, also in a lower
 * window, and lays its own bar over the top. The frame is scrolled into view at first, and while the pupil uses it.
 */
export function fitFrame(page: Window, signal: AbortSignal): void {
  // It is null without a frame, and in a frame of another origin.
  const frame = page.frameElement as HTMLElement | null;
  const outer = frame?.ownerDocument.defaultView;
  if (!frame || !outer) return;
  const resize = (): void => {
    const bar = barHeight(frame, outer);
    frame.style.maxHeight = `${outer.innerHeight - bar}px`;
    frame.style.scrollMarginTop = `${bar}px`;
  };
  const show = (): void => {
    resize();
    frame.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  };
  outer.addEventListener('resize', () => (page.document.hasFocus() ? show() : resize()), { signal });
  page.addEventListener('click', show, { signal, capture: true });
  // The platform may show its next page in the same frame.
  signal.addEventListener('abort', () => Object.assign(frame.style, { maxHeight: '', scrollMarginTop: '' }));
  show();
}

/** How much of the window's top stays covered, however the platform's page is scrolled. */
function barHeight(frame: Element, outer: Window): number {
  const { left, width } = frame.getBoundingClientRect();
  const bottoms = outer.document
    .elementsFromPoint(left + width / 2, 1)
    .filter((element) => ['fixed', 'sticky'].includes(outer.getComputedStyle(element).position))
    .map((element) => element.getBoundingClientRect().bottom)
    .filter((bottom) => bottom < outer.innerHeight / 3);
  return Math.ceil(Math.max(0, ...bottoms));
}
