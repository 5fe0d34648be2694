// How much of what a player sees is translated. `tetris-elements/basic` does not load this.
import { PLURAL_FORM, type Catalog } from './catalog.js';
import { german } from './german.js';
import { hasOwnPlaceholders } from './known-messages.js';
import { matchingLanguages } from './languages.js';

/** The areas of message ids that an element shows beside the common ones, by its tag. */
const OWN_AREAS: Readonly<Record<string, RegExp>> = {
  'emmet-game': /^emmet\./,
  'tetris-lesson': /^(course|lesson)\./,
  'tetris-lab': /^(bot|lab)\./,
  'tetris-studio': /^(arena|bot|course|emmet|lab|lesson|programming|studio)\./,
};

/** What a lesson shows too once `course.js` has defined its kinds of task. */
const KIND_AREAS = /^(bot|emmet|lab|programming)\./;

export interface Coverage {
  /** The plural forms of a message count as one text. */
  readonly total: number;
  readonly translated: number;
  /** The ids of the units that are still to translate. */
  readonly missing: readonly string[];
}

/** Whether a message is one that the element with this tag shows and the plain game doesn't. */
export function isOwnMessage(id: string, tag: string, hasKinds: boolean): boolean {
  if (hasKinds && tag === 'tetris-lesson' && KIND_AREAS.test(id)) return true;
  return OWN_AREAS[tag]?.test(id) ?? false;
}

/** Whether a message can appear in the plain game, unlike those of a single element or of the command. */
export function isCommonMessage(id: string): boolean {
  return !id.startsWith('cli.') && !Object.values(OWN_AREAS).some((areas) => areas.test(id));
}

/** How much of what the element with this tag can show is in a language. Its regional variants fill its gaps. */
export function coverageOf(lang: string, catalogs: ReadonlyMap<string, Catalog>, tag: string): Coverage {
  const related = matchingLanguages(lang, [...catalogs.keys()]).map((code) => catalogs.get(code)!);
  const has = (id: string): boolean =>
    related.some(({ [id]: message }) => message && hasOwnPlaceholders(id, message));
  const forms = pluralFormsOf(lang);
  // Polish has `other` only for fractions, so a file may give the form for many in that unit.
  const hasForm = (id: string): boolean =>
    has(id) || (!forms.includes('other') && has(id.replace(/\.many$/, '.other')));
  const gaps = shownBy(tag)
    .filter((id) => !id.endsWith('.one'))
    .map((id) => (id.endsWith('.other') ? forms.map((form) => id.replace(PLURAL_FORM, `.${form}`)) : [id]))
    .map((ids) => ids.filter((id) => !hasForm(id)));
  return { total: gaps.length, translated: gaps.filter((ids) => !ids.length).length, missing: gaps.flat() };
}

/** Whether a file for this language only rewords texts that are there anyway. */
export function isBuiltIn(lang: string): boolean {
  return matchingLanguages(lang, ['de', 'en']).length > 0;
}

function shownBy(tag: string): string[] {
  // Where both games are loaded, their common messages cannot be told from those of Tetris alone.
  const onlyOwn = tag === 'emmet-game' && 'action.hold' in german;
  const ids = Object.keys(german);
  const hasKinds = ids.some((id) => id.startsWith('programming.'));
  return ids.filter((id) => isOwnMessage(id, tag, hasKinds) || (!onlyOwn && isCommonMessage(id)));
}

/** The forms of the counts that a game shows. French has one more for millions, which no file needs. */
function pluralFormsOf(lang: string): Intl.LDMLPluralRule[] {
  const rules = new Intl.PluralRules(lang);
  return [...new Set([...Array(200).keys()].map((count) => rules.select(count)))];
}
