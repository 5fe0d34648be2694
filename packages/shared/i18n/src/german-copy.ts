// A translator starts from the German file, and may forget to change its language. Taken at its word, the copy
// would replace the German.
import type { Catalog } from './catalog.js';
import { german } from './german.js';
import type { Translations } from './xliff.js';

/** The share of the German texts that a file may change and still pass for German. */
const MOST_REWORDED = 0.6;

/** Whether a file changes built-in German. Only its owner can tell a rewording from a translation just begun. */
export function changesGerman(translations: Translations): boolean {
  return changedCount(translations) > 0;
}

/** Whether a file is surely such a copy. One that really rewords the German changes only some of it. */
export function isMislabelled(translations: Translations, path: string): boolean {
  if (!germanIn(translations) || translations.catalogs.size > 1) return false;
  return namesOtherLanguage(path) || changedCount(translations) > Object.keys(german).length * MOST_REWORDED;
}

/** `fr.xlf` and `game_fr-CA.xlf` do. `de.xlf` and `de-my.xlf` don't. */
function namesOtherLanguage(path: string): boolean {
  const code = /(?:^|[/._-])([a-z]{2})(?:[_-][A-Z]{2})?\.\w+$/.exec(path)?.[1];
  const namesGerman = /(^|[/._-])de[._-][^/]*$/.test(path);
  if (!code || namesGerman) return false;
  return new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(code) !== undefined;
}

function germanIn({ catalogs }: Translations): Catalog | undefined {
  return catalogs.get('de') ?? catalogs.get('de-DE');
}

function changedCount(translations: Translations): number {
  const catalog = germanIn(translations) ?? {};
  return Object.keys(german).filter((id) => catalog[id] && String(catalog[id]) !== String(german[id])).length;
}
