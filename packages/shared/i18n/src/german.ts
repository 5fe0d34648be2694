import { messageFrom, type Catalog } from './catalog.js';
import { templates } from './generated/de.js';

const SHARED_KEY = Symbol.for('tetris-elements/german');

/**
 * The built-in German of all the code that is loaded. Every copy of this module on a page shares it, because a
 * game from one bundle translates the parts from another.
 */
export const german: Catalog = ((globalThis as Record<symbol, Catalog>)[SHARED_KEY] ??= {});

/** The build calls this in each file that has messages. See `scripts/build/messages-plugin.js`. */
export function addGerman(messages: Catalog): void {
  Object.assign(german, messages);
}

/** The generator escapes every text as HTML, but ours are shown as text. */
const unescaped = (text: string): string =>
  text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

// Code that runs from the sources gets all messages here. In a generated template, each value is the index of
// its placeholder.
for (const [id, template] of Object.entries(templates)) {
  addGerman({
    [id]:
      typeof template === 'string'
        ? unescaped(template)
        : messageFrom(template.strings.map(unescaped), template.values.map(Number)),
  });
}
