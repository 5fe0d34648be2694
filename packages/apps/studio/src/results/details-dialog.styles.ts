import { css } from 'lit';

export const detailsDialogStyles = css`
  .stack {
    gap: var(--_gap);
  }

  .summary {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
    align-items: center;
  }

  .facts {
    display: grid;
    grid-template-columns: minmax(0, 7em) minmax(0, 1fr);
    gap: 0.3em 1em;
    overflow-wrap: anywhere;
  }

  .facts:not(:first-child) {
    border-top: 1px solid var(--_line);
    padding-top: var(--_gap);
  }

  .facts dt {
    color: var(--_muted);
  }

  .facts dd {
    grid-column: 2;
  }
`;
