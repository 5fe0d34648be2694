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

/**
 * Replaces an earlier file for the same language if that has the same name, or no message that this one lacks.
 * So the files for two games, or for a game and its lessons, are kept side by side.
 */
export function storeLanguage(storage: string, file: StoredLanguage): void {
  const isReplaced = ({ lang, fileName, messages }: StoredLanguage): boolean =>
    lang === file.lang &&
    (fileName === file.fileName || Object.keys(messages).every((id) => id in file.messages));
  const kept = storedLanguages(storage).filter((earlier) => !isReplaced(earlier));
  languageStore(storage).write({ files: [...kept, file] });
}

/** Removes every file for the language. */
export function removeLanguage(storage: string, lang: string): void {
  const files = storedLanguages(storage).filter((file) => file.lang !== lang);
  languageStore(storage).write({ files: files.length ? files : null });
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
