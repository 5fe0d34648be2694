import { isElement, windowOf } from '../page/index.js';

/** How soon and how near a second press must be, in milliseconds and pixels, where the browser doesn't count clicks. */
const SOON = 350;
const NEAR = 24;

let watching: AbortController | undefined;

/**
 * Makes a double click on an element's buttons do what one click does, wherever the second click lands by then.
 * Buttons inside `[data-every-press]` count each.
 */
export function absorbSecondClicks(host: HTMLElement): void {
  const notice = (event: MouseEvent): void => {
    const control = event
      .composedPath()
      .filter(isElement)
      .find((element) => element.matches('button, label, summary, [type=checkbox]'));
    if (!event.isTrusted || !event.detail || control?.getRootNode() !== host.shadowRoot) return;
    if (!control.closest('[data-every-press]')) absorbAfter(event, windowOf(host));
  };
  host.addEventListener('click', notice, { capture: true });
}

function absorbAfter({ clientX, clientY, timeStamp }: MouseEvent, view: Window): void {
  watching?.abort();
  watching = new AbortController();
  const options = { capture: true, signal: watching.signal };
  let isSecondTap = false;

  // The field and the play buttons act on this, before any click is counted.
  const checkPress = (event: PointerEvent): void => {
    const isSecond =
      event.timeStamp - timeStamp < SOON &&
      Math.hypot(event.clientX - clientX, event.clientY - clientY) < NEAR;
    isSecondTap = isSecond && event.pointerType === 'touch';
    if (isSecond) event.stopPropagation();
  };
  const checkClick = (event: MouseEvent): void => {
    if (event.detail > 1 || (event.detail && isSecondTap)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'mousedown') {
      watching!.abort();
    }
  };
  view.addEventListener('pointerdown', checkPress, options);
  for (const type of ['mousedown', 'click', 'dblclick'] as const)
    view.addEventListener(type, checkClick, options);
}
