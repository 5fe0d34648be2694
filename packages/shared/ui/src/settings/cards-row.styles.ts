import { css } from 'lit';

export const cardsRowStyles = css`
  .row.cards {
    grid-column: 1 / -1;
    gap: 4px;
    align-items: stretch;
    border: 0;
    padding-block: 0.2em 0.6em;
  }

  .row.cards > label {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    column-gap: 0.3em;
    place-content: center;
    align-items: center;
    min-width: min-content;
    min-height: calc(var(--_target) + 2px);
    border: 1px solid var(--_muted);
    border-radius: calc(var(--_radius) * 0.7);
    padding: 0.3em 3px;
    background: var(--_surface);
    font-size: min(0.88em, 4.4vw);
    overflow-wrap: normal;
  }

  /* In narrow boxes every icon is above its label, and not only the icon of the longest label. */
  @container settings (width < 38em) {
    .row.cards > label {
      flex-direction: column;
    }
  }

  .row.cards > :has(:checked) {
    border-color: var(--_accent);
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .cards input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background: none;
    appearance: none;
  }

  @media (forced-colors: active) {
    .cards :checked {
      border: 3px solid Highlight;
    }
  }
`;
