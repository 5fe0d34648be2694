import { isElement, windowOf } from '../page/index.js';

/** How soon and how near a second press must be, in milliseconds and pixels, where the browser doesn't count clicks. */
const DOUBLE_TAP_TIME = 350;
const DOUBLE_TAP_DISTANCE = 24;

/** Removes the listeners that wait for a second click. */
let listeners: AbortController | undefined;

/**
 * Makes a double click on an element's buttons do what one click does, wherever the second click lands by then.
 * Inside `[data-every-press]`, every click counts.
 */
export function ignoreSecondClicks(host: HTMLElement): void {
  const handleClick = (event: MouseEvent): void => {
    const control = event
      .composedPath()
      .filter(isElement)
      .find((element) => element.matches('button, label, summary, [type=checkbox]'));
    if (!event.isTrusted || !event.detail || control?.getRootNode() !== host.shadowRoot) return;
    if (!control.closest('[data-every-press]')) ignoreClickAfter(event, windowOf(host));
  };
  host.addEventListener('click', handleClick, { capture: true });
}

function ignoreClickAfter({ clientX, clientY, timeStamp }: MouseEvent, view: Window): void {
  listeners?.abort();
  listeners = new AbortController();
  const options = { capture: true, signal: listeners.signal };
  let isSecondTap = false;

  // The field and the play buttons act on `pointerdown`, before any click is counted.
  const checkPress = (event: PointerEvent): void => {
    const isSecond =
      event.timeStamp - timeStamp < DOUBLE_TAP_TIME &&
      Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_TAP_DISTANCE;
    isSecondTap = isSecond && event.pointerType === 'touch';
    if (isSecond) event.stopPropagation();
  };
  const checkClick = (event: MouseEvent): void => {
    if (event.detail > 1 || (event.detail && isSecondTap)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'mousedown') {
      listeners!.abort();
    }
  };
  view.addEventListener('pointerdown', checkPress, options);
  for (const type of ['mousedown', 'click', 'dblclick'] as const)
    view.addEventListener(type, checkClick, options);
}
