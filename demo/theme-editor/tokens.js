import { THEME_NAMES } from '@tetris-elements/ui/page';
import { BLOCK_TOKENS } from '@tetris-elements/tetris-ui/blocks';
import { TOKENS } from '@tetris-elements/ui/theme';
import { say } from '../shared/language.js';

/** @typedef {Record<string, string>} Look A value for each token, by its name without `--tetris-`. */

const ALL_TOKENS = { ...TOKENS, ...BLOCK_TOKENS };

export const TOKEN_NAMES = Object.keys(ALL_TOKENS);

export const THEME_LABELS = {
  bib: say('Light', 'Hell'),
  dark: say('Dark', 'Dunkel'),
  contrast: say('High contrast', 'Hoher Kontrast'),
  retro: 'Retro',
};

const GERMAN_LABELS = {
  surface: 'Fläche',
  panel: 'Kasten',
  line: 'Linie',
  text: 'Text',
  muted: 'Nebentext',
  highlight: 'Betonung',
  danger: 'Warnung',
  accent: 'Akzent',
  'on-accent': 'Akzenttext',
  button: 'Knopf',
  'on-button': 'Knopftext',
  focus: 'Fokus',
  field: 'Feld',
  grid: 'Raster',
  'on-field': 'Feldtext',
  edge: 'Rand',
  radius: 'Rundung',
  shadow: 'Schatten',
  font: 'Schrift',
  'block-radius': 'Blockrundung',
  'block-shine': 'Blockglanz',
};

/** @param {string} name */
export const labelOf = (name) =>
  say(name, GERMAN_LABELS[name] ?? name.replace(/^color-(.)$/, (_, piece) => `Figur ${piece.toUpperCase()}`));

/**
 * @param {string} name
 * @returns {'colours' | 'pieces' | 'shapes'} `shapes` unless it is a plain colour in every theme.
 */
export function groupOf(name) {
  if (!ALL_TOKENS[name].every((value) => /^(#\w{6})?$/.test(value))) return 'shapes';
  return name in BLOCK_TOKENS ? 'pieces' : 'colours';
}

/**
 * These differ between the rule sets, unless a page sets them.
 *
 * @param {string} name
 */
export const isPieceColour = (name) => /^color-[iotszjl]$/.test(name);

/**
 * @param {string} theme
 * @returns {Look}
 */
export function lookOf(theme) {
  const index = THEME_NAMES.indexOf(theme);
  return Object.fromEntries(
    Object.entries(ALL_TOKENS).map(([name, values]) => [name, values[index] || values[0]]),
  );
}
