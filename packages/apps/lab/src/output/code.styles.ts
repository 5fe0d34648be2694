import { css, unsafeCSS } from 'lit';

export const CODE_FONT = unsafeCSS('var(--tetris-code-font, ui-monospace, Consolas, Menlo, monospace)');

/** For values and printed text. Ligatures are off, so that each character looks as it is typed. */
export const codeStyles = css`
  .code {
    font-family: ${CODE_FONT};
    font-size: 0.93em;
    font-variant-ligatures: none;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
`;
