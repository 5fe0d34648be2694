import { css } from 'lit';
import { replayDialogStyles } from '../replay-dialog.styles.js';

export const viewerStyles = css`
  ${replayDialogStyles}

  .stack {
    gap: 0.6em;
  }

  figure,
  .output pre {
    margin: 0;
  }

  /* In a reversed column, a long output is scrolled to its end. */
  .output {
    display: flex;
    flex-direction: column-reverse;
    max-height: 6.5em;
    border-radius: var(--_radius);
    padding: 0.5em 0.7em;
    background: var(--_field);
    color: var(--_on-field);
    overflow-y: auto;
  }

  .output pre {
    font:
      0.9em / 1.4 ui-monospace,
      Consolas,
      monospace;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .sides {
    font-weight: 700;
  }
`;
