import { selfAndAncestors, windowOf } from './tree.js';

const SYSTEM_IS_DARK = '(prefers-color-scheme: dark)';

/** Whether the page is dark around an element. A page that names both schemes, or none, leaves it to the system. */
export function isDarkAround(element: Element): boolean {
  const view = windowOf(element);
  const meta = element.ownerDocument.querySelector<HTMLMetaElement>('meta[name="color-scheme" i]');
  const inherited = schemesIn(view.getComputedStyle(element).colorScheme);
  const schemes = inherited.size ? inherited : schemesIn(meta?.content ?? '');
  return schemes.size === 1 ? schemes.has('dark') : view.matchMedia(SYSTEM_IS_DARK).matches;
}

/**
 * Calls back when the answer of `isDarkAround` may have changed, until the signal aborts. No event reports a new
 * computed style, so this watches the ways in which pages switch theirs.
 */
export function watchColorScheme(element: Element, changed: () => void, signal: AbortSignal): void {
  const { ownerDocument } = element;
  const system = windowOf(element).matchMedia(SYSTEM_IS_DARK);
  system.addEventListener('change', changed, { signal });
  // A style sheet may load, or the page's CSS may depend on a checkbox.
  for (const type of ['load', 'change'])
    ownerDocument.addEventListener(type, changed, { capture: true, signal });

  const observer = new MutationObserver(changed);
  for (const each of selfAndAncestors(element)) observer.observe(each, { attributes: true });
  if (ownerDocument.head)
    observer.observe(ownerDocument.head, { subtree: true, childList: true, attributes: true });
  signal.addEventListener('abort', () => observer.disconnect());
}

function schemesIn(value: string): Set<string> {
  const words = value.toLowerCase().split(/\s+/);
  return new Set(words.filter((word) => word === 'light' || word === 'dark'));
}
