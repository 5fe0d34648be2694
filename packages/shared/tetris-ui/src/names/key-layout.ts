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

const learnt = new Map<string, string>();

/** Sends `learn` when a key has turned out to print something new. */
export const layoutNews = new EventTarget();

/** Most browsers don't tell the keyboard's layout, but each press tells of one key. */
export function learnKey({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  const printed = key.toLowerCase();
  if (shiftKey || altKey || key.length !== 1 || learnt.get(code) === printed) return;
  learnt.set(code, printed);
  layoutNews.dispatchEvent(new Event('learn'));
}

/** What a press has shown; else what the browser has told; else what the language's usual keyboard prints. */
export function printedOn(code: string, lang: string, told?: Layout): string | undefined {
  const fitsPresses = (layout?: Layout): boolean =>
    !!layout && [...learnt].every(([known, printed]) => (layout.get(known) ?? printed) === printed);
  const usual = USUAL_LAYOUTS[lang.split('-')[0]!];
  const guess = [usual, ...Object.values(USUAL_LAYOUTS)].find(fitsPresses) ?? usual;
  return learnt.get(code) ?? told?.get(code) ?? guess?.get(code);
}
