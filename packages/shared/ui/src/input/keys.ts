import { sharedByPage } from '@tetris-elements/store';
import { isElement } from '../page/index.js';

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

/** By key code, from a key's press until its release. */
const taken = sharedByPage(
  'taken-keys',
  new Map<string, { readonly origin?: EventTarget; readonly spent: boolean }>(),
);

/** Makes a key ours: neither this press nor its repeats and its release reach the page. */
export function takeKey(event: KeyboardEvent): void {
  event.stopPropagation();
  if (event.repeat) keepRepeat(event);
  else taken.set(event.code, { origin: event.composedPath()[0], spent: event.defaultPrevented });
}

/** Stops, at this target, all that follows from a key that was taken. */
export function keepTakenKeys(target: HTMLElement, signal?: AbortSignal): void {
  target.addEventListener(
    'keydown',
    (event) => (event.repeat ? keepRepeat(event) : taken.delete(event.code)),
    { signal },
  );
  target.addEventListener('keypress', (event) => taken.has(event.code) && event.stopPropagation(), {
    signal,
  });
  target.addEventListener('keyup', (event) => taken.delete(event.code) && event.stopPropagation(), {
    signal,
  });
}

/** Takes the keys that the fields and buttons in an element's shadow root use. Every other key goes on. */
export function takeKeysOfControls(host: HTMLElement): void {
  keepTakenKeys(host);
  host.addEventListener('keydown', (event) => {
    const [origin] = event.composedPath();
    if (!isElement(origin) || origin.getRootNode() !== host.shadowRoot || isShortcut(event)) return;
    if (KEYS_OF_CONTROLS.some(([selector, keys]) => origin.matches(selector) && keys.test(event.key)))
      takeKey(event);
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

/** A key that is still held was not meant for whatever has got the focus since. */
function keepRepeat(event: KeyboardEvent): void {
  const press = taken.get(event.code);
  if (!press) return;
  event.stopPropagation();
  const wouldActivate = /^( |Enter|Escape)$/.test(event.key) && event.composedPath()[0] !== press.origin;
  if (press.spent || wouldActivate) event.preventDefault();
}
