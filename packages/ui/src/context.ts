import { languageCode, type Translator } from '@tetris-elements/i18n';
import type { ThemeName } from './themes.js';
import { lineage } from './tree.js';

/** What a game hands down to everything that it shows. A change makes a new object. */
export interface Context {
  readonly t: Translator;
  readonly theme: ThemeName;
  /** In percent. */
  readonly scale: number;
  /** The name that keeps one player's data apart from another's. */
  readonly storage: string;
}

/** The nearest usable `lang`, through shadow roots. */
export function inheritedLanguage(element: Element): string | undefined {
  for (const member of lineage(element)) {
    const text = member.getAttribute('lang');
    const code = text && languageCode(text);
    if (code) return code;
  }
  return undefined;
}
