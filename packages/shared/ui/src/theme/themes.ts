import { unsafeCSS, type CSSResult } from 'lit';
import { THEME_NAMES } from '../page/index.js';

/** For each custom property, its value in the themes, in the order of `THEME_NAMES`. A gap means "as in `bib`". */
export type Tokens = Readonly<Record<string, readonly [bib: string, ...others: string[]]>>;

/**
 * @cssprop --tetris-surface - The background of the card and of dialogs.
 * @cssprop --tetris-panel - The background of boxes on the card and in dialogs.
 * @cssprop --tetris-line - Borders and dividing lines.
 * @cssprop --tetris-text - Text.
 * @cssprop --tetris-muted - Captions and notes.
 * @cssprop --tetris-highlight - Text that stands out.
 * @cssprop --tetris-danger - Warnings and errors.
 * @cssprop --tetris-accent - The main button.
 * @cssprop --tetris-on-accent - Text on the main button.
 * @cssprop --tetris-button - Every button but the main one.
 * @cssprop --tetris-on-button - Text on every button but the main one.
 * @cssprop --tetris-focus - The focus ring.
 * @cssprop --tetris-field - The background of the field.
 * @cssprop --tetris-grid - The lines of the field.
 * @cssprop --tetris-on-field - Text on the field.
 * @cssprop --tetris-edge - The outline that some themes give to boxes and buttons.
 * @cssprop {<length>} --tetris-radius - The rounding of corners.
 * @cssprop {*} --tetris-shadow - The shadow of the card.
 * @cssprop {*} --tetris-font - The font family.
 */
// prettier-ignore
export const TOKENS: Tokens = {
  //              bib        dark       contrast   retro
  surface:       ['#ffffff', '#18242d', '#000000', '#f0e4c4'],
  panel:         ['#f1f5f8', '#22323d', '#1a1a1a', '#fffaea'],
  line:          ['#d9e2e8', '#3a4e5b', '#ffffff', '#3b3222'],
  text:          ['#10181d', '#f1f5f8', '#ffffff', '#241d10'],
  muted:         ['#4a5b66', '#aebdc7', '#ffffff', '#544829'],
  highlight:     ['#006f9e', '#5cc8f7', '#ffe600', '#a82c14'],
  danger:        ['#b3261e', '#ff9c90', '#ff9c90', '#8f2410'],
  accent:        ['#009fe3', '',        '#ffe600', '#ffb627'],
  'on-accent':   ['#06131a', '',        '#000000', '#241d10'],
  button:        ['#e0f1fa', '#1b4258', '#000000', '#3b3222'],
  'on-button':   ['#005a82', '#bfe8fb', '#ffffff', '#fdf3d4'],
  focus:         ['#0080b8', '#3db4e8', '#00e5ff', '#14857a'],
  field:         ['#0a1920', '#04080b', '#000000', '#171226'],
  grid:          ['#11252e', '#0c141a', '#1a1a1a', '#221b36'],
  'on-field':    ['#ffffff', '',        '',        '#fdf3d4'],
  edge:          ['transparent', '#2f424f', '#ffffff', '#3b3222'],
  radius:        ['0.75em',  '',        '0.4em',   '0px'],
  shadow:        ['0 0.5em 2em #0a192024', '', 'none', '0.4em 0.4em #3b3222'],
  font:          ['system-ui, sans-serif', '', '',     'ui-monospace, Consolas, monospace'],
};

/**
 * Declares each token as `--_name`. That reads the page's `--tetris-name` first and the theme's value second,
 * so a property on any ancestor is stronger than the theme.
 */
export function themeStyles(tokens: Tokens): CSSResult {
  const rules = THEME_NAMES.map((theme, index) => {
    const declarations = Object.entries(tokens).map(
      ([name, values]) => `--_${name}:var(--tetris-${name},${values[index] || values[0]})`,
    );
    return `[data-theme=${theme}]{${declarations.join(';')}}`;
  });
  return unsafeCSS(rules.join(''));
}
