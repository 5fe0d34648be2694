import { css } from 'lit';

/** What the table of the class and the ranking share. */
export const tableStyles = css`
  table {
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    border-bottom: 1px solid var(--_line);
    padding: 0;
    background: var(--_surface);
  }

  th {
    font-weight: 600;
    text-align: start;
  }

  thead th {
    position: sticky;
    top: 0;
    z-index: 2;
    border-bottom: 1px solid var(--_muted);
    padding-bottom: 0.3em;
    color: var(--_muted);
    vertical-align: bottom;
    white-space: nowrap;
  }

  th .caption {
    display: block;
  }

  th .caption.problem {
    color: var(--_danger);
  }

  @container (width < 30em) {
    section.box {
      padding-inline: 0.6em;
    }
  }
`;
