import { css } from 'lit';
import { themeStyles, type Tokens } from '@tetris-elements/ui/theme';

/** Code is always shown on the field, which is dark in every theme. */
// prettier-ignore
const CODE_TOKENS: Tokens = {
  //                 bib        dark contrast   retro
  'code-tag':       ['#5cc8f7', '',  '#00e5ff', '#8ef07a'],
  'code-attribute': ['#ffb84d', '',  '#ffe600', '#ffb627'],
  'code-value':     ['#c3dd3a', '',  '#7dff7d', '#fdf3d4'],
  'code-symbol':    ['#ff8cc6', '',  '#ffb0e0', '#ffa07a'],
  'code-muted':     ['#9db1bc', '',  '#ffffff', '#9db88c'],
  'code-line':      ['#2c424d', '',  '#8a8a8a', '#4a4560'],
  'code-right':     ['#7fdc78', '',  '#7dff7d', '#8ef07a'],
  'code-wrong':     ['#ff9c90'],
  'code-font':      ['ui-monospace, Consolas, Menlo, monospace'],
};

export const codeStyles = css`
  ${themeStyles(CODE_TOKENS)}

  .field {
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    background: var(--_field);
    color: var(--_on-field);
  }

  .field .caption,
  .as-mark {
    color: var(--_code-muted);
  }

  .field :focus-visible {
    outline-color: var(--_code-tag);
  }

  .code {
    font: 1em / 1.35 var(--_code-font);
    /* A ligature would turn two symbols into one that no keyboard has. */
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  /* It moves to a line of its own rather than break. */
  .abbreviation {
    display: inline-block;
  }

  .code:not(.abbreviation) {
    display: block;
    text-align: left;
  }

  /* Deep lines are indented only so far, or they would have no room left. */
  .line {
    display: block;
    padding-left: calc(min(var(--_indent), 15cqi) + 2ch);
    text-indent: -2ch;
  }

  .differs {
    background: color-mix(in srgb, var(--_code-wrong) 14%, var(--_field));
  }

  mark {
    background: none;
    color: inherit;
    text-decoration: underline 2px var(--_code-wrong);
    text-decoration-skip-ink: none;
    text-underline-offset: 0.25em;
  }

  .as-tag {
    color: var(--_code-tag);
  }

  .as-attribute {
    color: var(--_code-attribute);
  }

  .as-value {
    color: var(--_code-value);
  }

  .as-symbol {
    color: var(--_code-symbol);
  }

  .abbreviation mark {
    background: var(--_code-wrong);
    color: var(--_field);
    text-decoration: none;
  }
`;
