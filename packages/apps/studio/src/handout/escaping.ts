/** What XML forbids even as a reference: most control characters, halves of a pair, and two non-characters. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const NAMES: Readonly<Record<string, string>> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };

const reference = (sign: string): string => `&${NAMES[sign] ?? `#${sign.codePointAt(0)}`};`;

/** As the text of an element or of an attribute in double quotes. */
export function htmlText(text: string): string {
  return text.replace(/[&<>"\t\n\r]/g, reference);
}

/**
 * As a value in double quotes that reads the same in any encoding, and in which a CMS finds no shortcode. HTML has no
 * references for the control characters from U+0080 to U+009F.
 */
export function pastedValue(text: string): string {
  return htmlText(text).replace(/[[\]\\{\u00a0-\u{10ffff}]/gu, reference);
}

/** As one line of text in which a CMS also finds nothing to make a curly quote, a dash, a times sign or a smiley of. */
export function pastedText(text: string): string {
  return text.replace(/[^\w ,.?!\u0080-\u009f]|(?<=\.)\.|(?<=\d)x/gu, reference);
}

export function xmlText(text: string): string {
  return htmlText(text.replace(FORBIDDEN, ''));
}

/** As JavaScript that cannot end a `<script>`, and that reads the same in any encoding. */
export function scriptValue(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[<\u007f-\uffff]/g, escape);
}

/** Either of these would change where the HTML parser ends the script. */
export function inlineScript(code: string): string {
  return `<script>${code.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;
}
