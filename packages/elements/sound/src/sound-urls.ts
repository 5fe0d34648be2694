import type { AttributeReader } from '@tetris-elements/ui/element';
import { EFFECT_NAMES, type EffectName } from './effects.js';

/** A cue cannot be replaced, because its pitch and its direction tell the player where the piece is. */
export type SoundName = Exclude<EffectName, 'cue'> | 'music';

/** The value of `sounds`: the URL of each sound that the page replaces. */
export type SoundUrls = { readonly [Name in SoundName]?: string };

export const SOUND_NAMES = ['music', ...EFFECT_NAMES.filter((name) => name !== 'cue')] as SoundName[];

/** The reader of `sounds`. It keeps an unknown name, which `PageSounds` reports without dropping the others. */
export const soundUrls: AttributeReader<SoundUrls> = {
  takes: `a JSON object of names and URLs, such as {"music": "tune.mp3"}. The names are ${SOUND_NAMES.join(', ')}`,
  fallback: null,
  read(text) {
    try {
      const urls = JSON.parse(text) as SoundUrls;
      const isUrl = (url: unknown): boolean => typeof url === 'string' && url.trim() !== '';
      return text.startsWith('{') && Object.values(urls).every(isUrl) ? Object.freeze(urls) : undefined;
    } catch {
      return undefined;
    }
  },
  write: (value) => (typeof value === 'string' ? value : JSON.stringify(value)),
};
