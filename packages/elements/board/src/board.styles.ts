import { css } from 'lit';

export const boardStyles = css`
  :host {
    width: fit-content;
    max-width: 100%;
    outline: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    touch-action: manipulation;
  }

  .frame {
    --_size: var(--tetris-cell-size, var(--_cell, min(1.7em, 4.4svh)));
    position: relative;
    width: calc(var(--_size) * 10 + 10px);
    max-width: 100%;
    border: 1px solid var(--_edge);
    border-radius: min(var(--_radius), 12px);
    padding: 4px;
    background: var(--_field);
    forced-color-adjust: none;
  }

  /* Chromium paints an element that has an outline again whenever something inside it moves, so the ring has its own box. */
  .frame::before {
    position: absolute;
    inset: -1px;
    border-radius: inherit;
    content: '';
  }

  /* The box is there before, so that the first key needs no layout. */
  :host(:focus-visible) .frame::before {
    outline: 3px solid var(--_focus);
    outline-offset: 2px;
    box-shadow: var(--_focus-backing, none);
  }

  /* The field keeps its colours, but its ring lies on the player's own background. */
  @media (forced-colors: active) {
    :host(:focus-visible) .frame::before {
      outline-color: Highlight;
    }
  }

  .field {
    position: relative;
    aspect-ratio: 1 / 2;
    background:
      linear-gradient(90deg, var(--_field) 4%, #0000 0 96%, var(--_field) 0) 0 0 / 10% 5%,
      linear-gradient(var(--_field) 4%, var(--_grid) 0 96%, var(--_field) 0) 0 0 / 10% 5%;
    contain: strict;
  }

  .paused {
    position: absolute;
    inset: 0;
    display: var(--_pause-note, grid);
    place-content: center;
    color: var(--_on-field);
    font-size: min(1.5em, var(--_size) * 1.4);
    font-weight: 700;
    text-align: center;
  }

  .paused small {
    padding: 0.6em;
    font-size: max(11px, 0.62em);
    font-weight: 400;
  }

  .gestures {
    touch-action: none;
  }

  .ghost i {
    border: 2px solid var(--_color);
    background: none;
  }

  .ghost i::after {
    display: none;
  }
`;
