import { windowOf } from '@tetris-elements/page';

let count = 0;

/**
 * WebKit shares one evaluation of the media queries among shadow roots with the same styles, and lets it go stale
 * while none of them is in the page. A sheet that no other root has makes it look at the window again.
 */
export function freshenMediaQueries(root: ShadowRoot): void {
  const sheet = new (windowOf(root.host).CSSStyleSheet)();
  sheet.replaceSync(`#_${count++}{}`);
  root.adoptedStyleSheets.push(sheet);
}
