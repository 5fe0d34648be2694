import { css } from 'lit';
import { chartStyles } from '../charts/index.js';

export const scoreHistoryStyles = css`
  ${chartStyles}

  .history {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
  }

  .history .heading {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.5em;
    align-items: baseline;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }

  .history b {
    color: var(--_highlight);
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
  }
`;
