import { css } from 'lit';

export const dialogsStyles = css`
  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_gap);
  }

  .verdict {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
    align-items: center;
  }

  .facts {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3em 1em;
  }

  .facts dt {
    color: var(--_muted);
  }

  .facts dd {
    grid-column: 2;
  }
`;
