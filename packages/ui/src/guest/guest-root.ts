import { CSSResult, type LitElement } from 'lit';
import { windowOf } from '@tetris-elements/page';
import { absorbSecondClicks, takeKeysOfControls } from '../input/index.js';

/** The shadow root of any element of ours. It keeps its keys and its double clicks, and its look in any document. */
export function guestRoot(host: LitElement): ShadowRoot {
  const { shadowRootOptions, elementStyles } = host.constructor as typeof LitElement;
  const root = host.attachShadow(shadowRootOptions);
  takeKeysOfControls(host);
  absorbSecondClicks(host);
  let styledFor: Window | undefined;
  host.addController({
    hostConnected(): void {
      const view = windowOf(host);
      if (view === styledFor && root.adoptedStyleSheets.length) return;
      styledFor = view;
      root.adoptedStyleSheets = elementStyles.map((style) =>
        style instanceof CSSResult ? sheetIn(view, style) : style,
      );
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
