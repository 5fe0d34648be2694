import { css } from 'lit';
import { visuallyHiddenStyles } from '../theme/index.js';
import { nameFormStyles } from '../widgets/index.js';

export const nameEntryStyles = css`
  ${visuallyHiddenStyles}
  ${nameFormStyles}

  :host([compact]) .entry {
    margin-block: var(--_space) 0;
  }

  :host([compact]) button {
    font-size: min(1em, 8vw);
  }

  :host([compact]) button:not(.offer) {
    padding-inline: min(0.7em, 2.5vw);
  }

  .entry .placing {
    color: var(--_highlight);
    font-size: 1.1em;
    font-weight: 700;
    text-align: center;
  }

  .notice {
    font-size: 0.85em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .naming .offer {
    flex: 50 1 5em;
    min-width: 0;
    padding: 0 0.5em;
  }

  /* An offered name may be long, and must not make the entry higher. */
  .offer span {
    display: -webkit-box;
    font-size: 0.9em;
    line-height: 1.15;
    text-overflow: ellipsis;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
`;
