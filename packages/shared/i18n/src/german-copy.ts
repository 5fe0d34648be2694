// A translator may start from the German file, and forget to change its language. Such a copy would replace the
// German.
import type { Catalog } from './catalog.js';
import { german } from './german.js';
import type { Translations } from './xliff.js';

/** The share of the loaded German texts that a file may change and still count as German. */
const MOST_REWORDED = 0.6;

/** A copy has more texts than this. A smaller file may reword all that a page with few parts shows. */
const FEWEST_IN_COPY = 500;

/** Whether a file changes built-in German. Only the user knows whether it is a rewording or an unfinished translation. */
export function changesGerman(translations: Translations): boolean {
  return changedCount(translations) > 0;
}

/** Whether a file is surely such a copy. One that really rewords the German changes only some of it. */
export function isMislabelled(translations: Translations, path: string): boolean {
  const catalog = germanIn(translations);
  if (!catalog || translations.catalogs.size > 1) return false;
  const changesMost = changedCount(translations) > Object.keys(german).length * MOST_REWORDED;
  return namesOtherLanguage(path) || (changesMost && Object.keys(catalog).length > FEWEST_IN_COPY);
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
