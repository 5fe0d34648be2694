import { css } from 'lit';

export const rankingTableStyles = css`
  .actions {
    max-width: 100%;
  }

  :host {
    max-width: 46em;
  }

  tbody th {
    width: 100%;
    padding-block: 0.3em;
  }

  :is(th, td):not(:last-child) {
    padding-inline-end: min(1em, 2cqi);
  }

  td {
    overflow-wrap: normal;
  }

  .result {
    width: max-content;
    max-width: 26cqi;
  }

  .place {
    font-weight: 700;
    text-align: center;
  }
`;
