// The tag alone: the library's main module would bring its page-wide runtime along.
export { str } from '@lit/localize/internal/str-tag.js';
export type { Catalog, Message } from './catalog.js';
export { languageCode, matchingLanguages } from './languages.js';
export { Translator, type Msg } from './translator.js';
