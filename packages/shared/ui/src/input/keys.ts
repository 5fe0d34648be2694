import { sharedByPage } from '@tetris-elements/store/settings';
import { isElement } from '../page/index.js';

/** For how many milliseconds after the end of play the result ignores input, which was still meant for the round. */
export const RESULT_WAIT = 500;

/** The controls that have no use for Enter, unless it submits a form. */
export const WITHOUT_ENTER = 'input:is([type=radio], [type=checkbox], [type=range]):not(form *, [form])';

/** The keys that our own controls use, by `KeyboardEvent.key`. */
const KEYS_OF_CONTROLS: readonly (readonly [selector: string, keys: RegExp])[] = [
  [`:is(input, select, textarea):not(${WITHOUT_ENTER})`, /^(?!Tab$|Escape$|F\d+$)/],
  [WITHOUT_ENTER, /^(?!Tab$|Escape$|Enter$|F\d+$)/],
  ['button, summary', /^( |Enter)$/],
  ['[role=toolbar] *', /^Arrow/],
  ['[role=group][tabindex="0"]', /^(Arrow|Page|Home$|End$| $)/],
];

/** The keys that are consumed and still held down, by key code. */
const consumed = sharedByPage(
  'consumed-keys',
  new Map<string, { readonly origin?: EventTarget; readonly isPrevented: boolean }>(),
);

/** Keeps a key from the page: neither this press nor its repeats and its release reach it. */
export function consumeKey(event: KeyboardEvent): void {
  event.stopPropagation();
  if (event.repeat) stopRepeat(event);
  else consumed.set(event.code, { origin: event.composedPath()[0], isPrevented: event.defaultPrevented });
}

/** Stops the repeats and the release of a consumed key at this target. */
export function stopConsumedKeys(target: HTMLElement, signal?: AbortSignal): void {
  target.addEventListener(
    'keydown',
    (event) => (event.repeat ? stopRepeat(event) : consumed.delete(event.code)),
    { signal },
  );
  target.addEventListener('keypress', (event) => consumed.has(event.code) && event.stopPropagation(), {
    signal,
  });
  target.addEventListener('keyup', (event) => consumed.delete(event.code) && event.stopPropagation(), {
    signal,
  });
}

/** Consumes the keys that the fields and buttons in an element's shadow root use. Every other key bubbles on. */
export function consumeKeysOfControls(host: HTMLElement): void {
  stopConsumedKeys(host);
  host.addEventListener('keydown', (event) => {
    const [origin] = event.composedPath();
    if (!isElement(origin) || origin.getRootNode() !== host.shadowRoot || isShortcut(event)) return;
    if (KEYS_OF_CONTROLS.some(([selector, keys]) => origin.matches(selector) && keys.test(event.key)))
      consumeKey(event);
  });
}

/** Windows reports AltGr, which types a character, as Ctrl and Alt. */
export function isShortcut({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return metaKey || ctrlKey !== altKey;
}

/** An input method's key may never be released. Safari marks the last one only by its code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** A held key must not activate an element that has got the focus since the key was pressed. */
function stopRepeat(event: KeyboardEvent): void {
  const press = consumed.get(event.code);
  if (!press) return;
  event.stopPropagation();
  const wouldActivate = /^( |Enter|Escape)$/.test(event.key) && event.composedPath()[0] !== press.origin;
  if (press.isPrevented || wouldActivate) event.preventDefault();
}
