import { css } from 'lit';

/** Headings, text and two-column tables in a dialog of class `rules`. */
export const rulesStyles = css`
  .rules h3 {
    margin: 1.1em 0 0.3em;
    color: var(--_highlight);
    font-size: 1em;
  }

  .rules p + p,
  .rules table + p {
    margin-top: 0.5em;
  }

  .rules table {
    width: 100%;
    border-collapse: collapse;
  }

  .rules :is(th, td) {
    border-bottom: 1px solid var(--_line);
    padding: 0.35em 0;
    font-weight: 400;
    overflow-wrap: anywhere;
    text-align: start;
  }

  .rules td {
    padding-inline-start: 0.6em;
    font-weight: 600;
    text-align: end;
  }

  .rules .action-icon {
    display: inline-flex;
    width: min(1.4em, 32px);
    margin-inline-end: 0.2em;
    color: var(--_highlight);
    vertical-align: middle;
  }

  .rules kbd {
    display: inline-block;
    min-width: 1.9em;
    max-width: 100%;
    margin: 1px 2px;
    border: 1px solid var(--_line);
    border-bottom-width: 3px;
    border-radius: calc(var(--_radius) / 2);
    padding: 0 0.4em;
    background: var(--_panel);
    font: inherit;
    font-size: 0.9em;
    overflow-wrap: break-word;
    text-align: center;
  }

  .rules .caption:last-child {
    margin-top: 1.4em;
  }
`;
