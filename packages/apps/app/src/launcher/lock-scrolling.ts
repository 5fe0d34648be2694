import { windowOf } from '@tetris-elements/ui/page';

/** Keeps the page around an element from scrolling until the signal aborts. It changes no element of the page. */
export function lockScrolling(element: Element, signal: AbortSignal): void {
  const view = windowOf(element);
  const { document } = view;
  const root = document.documentElement;
  // The window takes its overflow from <body>, unless <html> has one. A change to the other would rearrange the page.
  const source = view.getComputedStyle(root).overflow === 'visible' ? 'body' : 'html';
  const hasScrollBar = view.innerWidth > root.clientWidth;
  const sheet = new view.CSSStyleSheet();
  sheet.insertRule(`${source}{overflow:hidden!important}`);
  if (hasScrollBar) sheet.insertRule('html{scrollbar-gutter:stable!important}');
  document.adoptedStyleSheets.push(sheet);
  signal.addEventListener('abort', () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}
