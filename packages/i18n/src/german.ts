import type { Catalog } from './catalog.js';

export const german: Catalog = {};

/** Each module brings its own German, so that the text loads with the code that shows it. */
export function addGerman(messages: Catalog): void {
  Object.assign(german, messages);
}
