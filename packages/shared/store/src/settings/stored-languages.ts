import { languageCode, type Catalog } from '@tetris-elements/i18n';
import { StoredSettings } from './stored-settings.js';

export interface StoredLanguage {
  readonly lang: string;
  readonly fileName: string;
  readonly messages: Catalog;
}

const VERSION = 1;

/** Every kind of game shares the language files that a player has loaded. */
function languageStore(storage: string): StoredSettings<{ files: unknown[] }> {
  return new StoredSettings<{ files: unknown[] }>(
    `tetris-elements/shared/${storage}/languages`,
    { files: Array.isArray },
    VERSION,
  );
}

/** It is false if the files last only until the page closes. */
export function languagesArePersistent(storage: string): boolean {
  return languageStore(storage).isPersistent;
}

/** One damaged entry doesn't hide the others. */
export function storedLanguages(storage: string): StoredLanguage[] {
  return (languageStore(storage).read().files ?? []).filter(isStoredLanguage);
}

/** Replaces any earlier file for the same language. */
export function storeLanguage(storage: string, language: StoredLanguage): void {
  languageStore(storage).write({ files: [...without(storage, language.lang), language] });
}

export function removeLanguage(storage: string, lang: string): void {
  const files = without(storage, lang);
  languageStore(storage).write({ files: files.length ? files : null });
}

function without(storage: string, lang: string): StoredLanguage[] {
  return storedLanguages(storage).filter((language) => language.lang !== lang);
}

function isStoredLanguage(entry: unknown): entry is StoredLanguage {
  const { lang, fileName, messages } = Object(entry) as Record<string, unknown>;
  const isPart = (part: unknown): boolean => typeof part === 'string' || Number.isInteger(part);
  const isMessage = (message: unknown): boolean =>
    typeof message === 'string' || (Array.isArray(message) && message.every(isPart));
  return (
    typeof lang === 'string' &&
    languageCode(lang) === lang &&
    typeof fileName === 'string' &&
    messages instanceof Object &&
    Object.values(messages).every(isMessage)
  );
}
