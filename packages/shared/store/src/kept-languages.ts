import { languageCode, type Catalog } from '@tetris-elements/i18n';
import { StoredSettings } from './stored-settings.js';

export interface KeptLanguage {
  readonly lang: string;
  readonly fileName: string;
  readonly messages: Catalog;
}

interface Kept {
  readonly files: unknown[];
}

/** Every kind of game shares the language files that a player has loaded. */
function languageStore(storage: string): StoredSettings<Kept> {
  return new StoredSettings<Kept>(`tetris-elements/shared/${storage}/languages`, { files: Array.isArray });
}

/** False if the files last only until the page closes. */
export function languagesAreKept(storage: string): boolean {
  return languageStore(storage).kept;
}

/** One damaged entry doesn't hide the others. */
export function keptLanguages(storage: string): KeptLanguage[] {
  return (languageStore(storage).read().files ?? []).filter(isSound);
}

/** Replaces any earlier file for the same language. */
export function keepLanguage(storage: string, language: KeptLanguage): void {
  languageStore(storage).write({ files: [...without(storage, language.lang), language] });
}

export function forgetLanguage(storage: string, lang: string): void {
  const files = without(storage, lang);
  languageStore(storage).write({ files: files.length ? files : null });
}

function without(storage: string, lang: string): KeptLanguage[] {
  return keptLanguages(storage).filter((kept) => kept.lang !== lang);
}

function isSound(entry: unknown): entry is KeptLanguage {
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
