import { css } from 'lit';

export const controlsStyles = css`
  .base button:focus-visible {
    box-shadow: var(--_focus-backing, none);
  }

  .pad {
    display: grid;
    grid-auto-columns: minmax(min-content, 1fr);
    grid-template-rows: 1fr 1fr;
    gap: min(var(--_gap), 8px);
    direction: ltr;
    -webkit-touch-callout: none;
  }

  .pad button {
    flex-direction: column;
    gap: 0;
    min-width: var(--_pad-column, 44px);
    min-height: var(--_pad-button, 52px);
    border-bottom: var(--_pad-edge, 1px solid var(--_edge));
    padding: 2px;
    touch-action: none;
  }

  .pad [aria-disabled] {
    touch-action: manipulation;
  }

  .pad button:active:not([aria-disabled]) {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .pad button > * {
    pointer-events: none;
  }

  .rotate-right {
    grid-column: 3;
  }

  .left {
    grid-column: 1;
  }

  .rotate-180 {
    grid-area: 1 / 4;
  }

  .hold {
    grid-area: 2 / 4;
  }

  .undo {
    grid-area: 1 / 4 / 3;
  }

  .with-hint .undo {
    grid-row: 1;
  }

  .hint {
    grid-area: 2 / 4;
  }

  .five-columns {
    column-gap: 4px;
  }

  .five-columns :is(.undo, .hint) {
    grid-column: 5;
  }

  kbd {
    display: var(--_key-display);
    font: inherit;
    font-size: min(0.72em, 16px, 3.6vw);
    font-weight: 500;
  }

  /* With five columns, a key's name must still fit its button. */
  .five-columns kbd {
    font-size: min(0.62em / max(1, var(--_scale)), 3.6vw);
  }

  .primary {
    border: var(--_start-edge, 1px solid var(--_edge));
  }

  .restart {
    display: var(--_restart-button, inline-flex);
  }

  .primary,
  .restart {
    width: 100%;
    margin-top: 8px;
  }

  @media (hover: none) and (pointer: coarse) {
    kbd {
      display: none;
    }
  }
`;
