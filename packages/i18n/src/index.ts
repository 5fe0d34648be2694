export { str } from '@lit/localize';
export type { Catalog } from './catalog.js';
export { durationWords, formatDuration } from './duration.js';
export { LanguageFileError } from './language-file-error.js';
export { languageFileErrorText, skippedText } from './language-file-texts.js';
export { fetchLanguageFile, readLanguageFile } from './language-file.js';
export { languageCode, matchingLanguages, ownName } from './languages.js';
export { Translator } from './translator.js';
export type { Translations } from './xliff.js';
