/** What the keys that differ between keyboards print, by key code. */
export type Layout = ReadonlyMap<string, string>;

// prettier-ignore
const CODES = ['KeyQ', 'KeyW', 'KeyY', 'BracketLeft', 'BracketRight', 'KeyA', 'Semicolon', 'Quote', 'Backslash', 'IntlBackslash', 'KeyZ', 'KeyM', 'Comma', 'Period', 'Slash', 'Minus', 'Equal', 'Backquote'];

const layoutOf = (printed: string): Layout => new Map(CODES.map((code, index) => [code, printed[index]!]));

const USUAL_LAYOUTS: Readonly<Record<string, Layout>> = {
  en: layoutOf("qwy[]a;'\\\\zm,./-=`"),
  de: layoutOf('qwzü+aöä#<ym,.-ß´^'),
  fr: layoutOf('azy^$qmù*<w,;:!)=²'),
};

const pressedKeys = new Map<string, string>();

/** Sends `change` when a press has shown a new character for a key. */
export const layoutEvents = new EventTarget();

/** Most browsers don't report the keyboard's layout, but each press shows the character of one key. */
export function learnKey({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  const printed = key.toLowerCase();
  if (shiftKey || altKey || key.length !== 1 || pressedKeys.get(code) === printed) return;
  pressedKeys.set(code, printed);
  layoutEvents.dispatchEvent(new Event('change'));
}

/** The character from a press, else from the browser's layout, else from the language's usual keyboard. */
export function printedOn(code: string, lang: string, fromBrowser?: Layout): string | undefined {
  const fitsPresses = (layout?: Layout): boolean =>
    !!layout && [...pressedKeys].every(([known, printed]) => (layout.get(known) ?? printed) === printed);
  const usual = USUAL_LAYOUTS[lang.split('-')[0]!];
  const guess = [usual, ...Object.values(USUAL_LAYOUTS)].find(fitsPresses) ?? usual;
  return pressedKeys.get(code) ?? fromBrowser?.get(code) ?? guess?.get(code);
}
