import { css } from 'lit';
import { unseenStyles } from '../theme/index.js';

export const nameEntryStyles = css`
  ${unseenStyles}

  .entry {
    display: grid;
    gap: 0.3em;
    margin-block: var(--_gap);
  }

  .entry .placing {
    color: var(--_highlight);
    font-size: 1.1em;
    font-weight: 700;
    text-align: center;
  }

  .entry .failure {
    color: var(--_danger);
  }

  .naming {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
  }

  .naming input {
    flex: 99 1 5em;
    width: 0;
    min-width: 0;
    min-height: var(--_target);
    border: 1px solid var(--_muted);
    border-radius: var(--_radius);
    padding-inline: 0.7em;
    background: var(--_surface);
    color: inherit;
    font: inherit;
    /* Below this size, iOS zooms the page when the field takes focus. */
    font-size: max(1em, 16px);
  }

  .naming button {
    flex: 1 1 auto;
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
