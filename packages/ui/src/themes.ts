import { unsafeCSS, type CSSResult } from 'lit';

export const THEME_NAMES = ['bib', 'dark', 'contrast', 'retro'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

/** For each custom property, its value in the themes, in the order of `THEME_NAMES`. A gap means "as in `bib`". */
export type Tokens = Readonly<Record<string, readonly [bib: string, ...others: string[]]>>;

/**
 * @cssprop --tetris-surface - The background of the card and of dialogs.
 * @cssprop --tetris-panel - The background of boxes on that surface.
 * @cssprop --tetris-line - Borders and dividing lines.
 * @cssprop --tetris-text - Text.
 * @cssprop --tetris-muted - Captions and notes.
 * @cssprop --tetris-highlight - Text that stands out.
 * @cssprop --tetris-danger - Warnings and errors.
 * @cssprop --tetris-accent - The main button.
 * @cssprop --tetris-on-accent - Text on the main button.
 * @cssprop --tetris-button - Other buttons.
 * @cssprop --tetris-on-button - Text on them.
 * @cssprop --tetris-focus - The focus ring.
 * @cssprop --tetris-field - The background of the field.
 * @cssprop --tetris-grid - The lines of the field.
 * @cssprop --tetris-on-field - Text on the field.
 * @cssprop --tetris-edge - The outline that some themes give to boxes and buttons.
 * @cssprop --tetris-radius - The rounding of corners.
 * @cssprop --tetris-shadow - The shadow of the card.
 * @cssprop --tetris-font - The font family.
 */
// prettier-ignore
export const TOKENS: Tokens = {
  //              bib        dark       contrast   retro
  surface:       ['#ffffff', '#141c22', '#000000', '#ece3c8'],
  panel:         ['#f1f5f8', '#1f2a32', '#1a1a1a', '#dfd3b0'],
  line:          ['#d9e2e8', '#36454f', '#ffffff', '#3b3222'],
  text:          ['#10181d', '#f1f5f8', '#ffffff', '#241d10'],
  muted:         ['#4a5b66', '#aebdc7', '#ffffff', '#544829'],
  highlight:     ['#006f9e', '#5cc8f7', '#ffe600', '#8f2410'],
  danger:        ['#b3261e', '#ff9c90', '#ff9c90', '#8f2410'],
  accent:        ['#009fe3', '',        '#ffe600', '#ffb627'],
  'on-accent':   ['#06131a', '',        '#000000', '#241d10'],
  button:        ['#e0f1fa', '#1c3646', '#000000', '#3b3222'],
  'on-button':   ['#005a82', '#bfe8fb', '#ffffff', '#fdf3d4'],
  focus:         ['#0080b8', '#8fdcff', '#00e5ff', '#d1246b'],
  field:         ['#0a1920', '#05090c', '#000000', '#101a10'],
  grid:          ['#11252e', '#0e161c', '#1f1f1f', '#182618'],
  'on-field':    ['#ffffff', '',        '',        '#d8f5c0'],
  edge:          ['transparent', '',    '#ffffff', '#3b3222'],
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
