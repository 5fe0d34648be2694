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

/** The nearest usable `lang`, through shadow roots. */
export function inheritedLanguage(element: Element): string | undefined {
  for (const each of selfAndAncestors(element)) {
    const text = each.getAttribute('lang');
    const code = text && languageCode(text);
    if (code) return code;
  }
  return undefined;
}
