import { css } from 'lit';
import { cardsRowStyles } from './cards-row.styles.js';
import { rowStyles } from './form-rows.styles.js';
import { sectionStyles } from './sections.styles.js';

export const settingsFormStyles = css`
  ${rowStyles}
  ${cardsRowStyles}

  .form {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19em, 100%), 1fr));
    gap: var(--_gap);
    overflow-wrap: anywhere;
  }

  .group h3 {
    display: flex;
    gap: 0.45em;
    align-items: center;
    padding-block: 0.2em 0.4em;
    color: var(--_highlight);
    font-size: min(1.1em, 10vw);
  }

  .rows {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17em, 100%), 1fr));
    column-gap: 1.5em;
  }

  details {
    grid-column: 1 / -1;
  }

  summary {
    min-height: 44px;
    border-top: 1px solid var(--_line);
    padding-block: 0.75em 0.6em;
    color: var(--_highlight);
    font-weight: 600;
    cursor: pointer;
  }

  .form-alert > p {
    margin-bottom: var(--_gap);
    border: 2px solid;
    color: var(--_danger);
    font-weight: 600;
  }

  ${sectionStyles}
`;
