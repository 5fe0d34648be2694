import { languageCode, Translator } from '@tetris-elements/i18n';
import { selfAndAncestors } from './tree.js';

export const THEME_NAMES = ['bib', 'dark', 'contrast', 'retro'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

/** What a page or a player can ask for. `auto` is `bib` or `dark`, by the page's colour scheme. */
export const THEME_CHOICES = [...THEME_NAMES, 'auto'] as const;
export type ThemeChoice = (typeof THEME_CHOICES)[number];

/** The settings that every game has. */
export interface CommonSettings {
  readonly lang: string;
  readonly theme: ThemeChoice;
  /** Interface scale in percent, 75 to 200. */
  readonly scale: number;
}

/** The language, look and storage name that all elements of a game use. A change makes a new object. */
export interface Presentation {
  readonly t: Translator;
  readonly theme: ThemeName;
  /** In percent. */
  readonly scale: number;
  /** The name that separates one player's data from another's. */
  readonly storage: string;
}

export function defaultPresentation(language?: string): Presentation {
  return { t: new Translator(language), theme: 'bib', scale: 100, storage: 'default' };
}

/** Each usable `lang` of an element and its ancestors, nearest first, through shadow roots. */
export function pageLanguages(element: Element): string[] {
  return selfAndAncestors(element).flatMap((each) => {
    const text = each.getAttribute('lang');
    return (text && languageCode(text)) || [];
  });
}

export function inheritedLanguage(element: Element): string | undefined {
  return pageLanguages(element)[0];
}
