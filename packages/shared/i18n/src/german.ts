import { messageFrom, type Catalog } from './catalog.js';
import { templates } from './generated/de.js';

/** The generator escapes every text as HTML, but ours are shown as text. */
const unescaped = (text: string): string =>
  text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

/** In a generated template, each value is the index of its placeholder. */
export const german: Catalog = Object.fromEntries(
  Object.entries(templates).map(([id, template]) => [
    id,
    typeof template === 'string'
      ? unescaped(template)
      : messageFrom(template.strings.map(unescaped), template.values.map(Number)),
  ]),
);
