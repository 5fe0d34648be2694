import { MODE_NAMES, ROUND_DEFAULTS, type ModeName } from '@tetris-elements/engine';
import type { Feature, GameState, Offer } from '@tetris-elements/protocol';
import type { AttributeReader } from '@tetris-elements/ui/element';

const FEATURES: readonly Feature[] = ['save', 'quit', 'settings', 'scores', 'sound'];

/** The valid values of the attributes that decide what an app offers. */
type OfferAttributes = { readonly mode?: ModeName; readonly modes?: string; readonly without?: string };

export const modesReader = wordList(MODE_NAMES);
export const withoutReader = wordList(FEATURES);

/** Accepts some of these words, split by spaces or commas. The value has each word once, and one space between them. */
function wordList(known: readonly string[]): AttributeReader<string> {
  return {
    takes: `any of ${known.join(', ')}`,
    fallback: null,
    read: (text) => {
      const words = [...new Set(text.toLowerCase().match(/[^\s,]+/g))];
      return words.length && words.every((word) => known.includes(word)) ? words.join(' ') : undefined;
    },
  };
}

/** The offer, and the mode that is fixed. Beside `modes`, the attribute `mode` only says which is chosen at first. */
export function offerIn({ mode, modes, without }: OfferAttributes): { mode?: ModeName; offer?: Offer } {
  if (!modes && !without) return {};
  const features = (without?.split(' ') ?? []) as Feature[];
  if (!modes) return { offer: { modes: MODE_NAMES, defaultMode: ROUND_DEFAULTS.mode, without: features } };
  const offered = modes.split(' ') as ModeName[];
  const defaultMode = offered.find((name) => name === mode) ?? offered[0]!;
  return {
    mode: offered.length === 1 ? defaultMode : undefined,
    offer: { modes: offered, defaultMode, without: features },
  };
}

export function modeProblem({ mode, modes }: OfferAttributes): string | undefined {
  if (!mode || !modes || modes.split(' ').includes(mode)) return undefined;
  return `mode="${mode}" is ignored: it is not one of modes="${modes}".`;
}

export function offers({ offer, challenge }: GameState, feature: Feature): boolean {
  return !offer?.without.includes(feature) && !(feature === 'save' && challenge);
}
