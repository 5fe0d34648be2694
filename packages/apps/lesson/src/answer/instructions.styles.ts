import { css } from 'lit';
import { formattedTextStyles } from '../instructions/formatted-text.js';
import { taskHeadingStyles } from '../instructions/heading.js';
import { taskMarkupStyles } from '../instructions/markup.js';

export const instructionsStyles = css`
  ${taskHeadingStyles}
  ${taskMarkupStyles}
  ${formattedTextStyles}

  .instructions {
    overflow-wrap: anywhere;
  }

  h2 {
    margin-block: 0.15em 0.5em;
    font-size: 1.35em;
  }

  .text,
  .hint {
    max-width: 46em;
    line-height: 1.5;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1em;
  }

  .buttons button {
    margin-top: var(--_tile);
  }

  .hint {
    margin-top: var(--_gap);
    border-inline-start: 4px solid var(--_accent);
    padding: 0.2em 0 0.2em 0.8em;
    scroll-margin-block: var(--_tile);
  }
`;
