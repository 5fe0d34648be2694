import { CSSResult, type LitElement } from 'lit';
import { consumeKeysOfControls, ignoreSecondClicks } from '../input/index.js';
import { windowOf } from '../page/index.js';

/**
 * Creates the shadow root of any element of ours. The keys of its controls don't reach the page, a double click counts
 * as one click, and its styles also apply after a move to another document.
 */
export function createShadowRoot(host: LitElement): ShadowRoot {
  const { shadowRootOptions, elementStyles } = host.constructor as typeof LitElement;
  const root = host.attachShadow(shadowRootOptions);
  consumeKeysOfControls(host);
  ignoreSecondClicks(host);
  let styledFor: Window | undefined;
  host.addController({
    hostConnected(): void {
      const view = windowOf(host);
      if (view === styledFor && root.adoptedStyleSheets.length) return;
      styledFor = view;
      const sheets = elementStyles.map((style) =>
        style instanceof CSSResult ? sheetIn(view, style) : style,
      );
      root.adoptedStyleSheets = [...sheets, uniqueSheetIn(view)];
    },
  });
  return root;
}

/** A sheet works only in the window that made it. */
function sheetIn(view: typeof window, style: CSSResult): CSSStyleSheet {
  if (view === window) return style.styleSheet!;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(style.cssText);
  return sheet;
}

let uniqueSheets = 0;

/**
 * WebKit shares one evaluation of the media queries among shadow roots with the same styles, and lets it go stale
 * while none of them is in the page. A sheet that no other root has makes it evaluate them again.
 */
function uniqueSheetIn(view: typeof window): CSSStyleSheet {
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(`#_${uniqueSheets++}{}`);
  return sheet;
}
