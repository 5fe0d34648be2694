import { css } from 'lit';

/** A form that asks for a name: `.entry` holds texts, a label, and the row `.naming` with the field and a button. */
export const nameFormStyles = css`
  .entry {
    display: grid;
    gap: 0.3em;
    margin-block: var(--_gap);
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
`;
