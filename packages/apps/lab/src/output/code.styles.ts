import { css } from 'lit';

/** For values and printed text. Ligatures are off, so that each character looks as it is typed. */
export const codeStyles = css`
  .code {
    font-family: var(--tetris-code-font, ui-monospace, Consolas, Menlo, monospace);
    font-size: 0.93em;
    font-variant-ligatures: none;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
`;
