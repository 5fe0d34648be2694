import { css } from 'lit';

/** The field with what lies over it, the figures and the pad, on a card. */
export const playStyles = css`
  .stage {
    --_pause-note: none;
    display: grid;
  }

  tetris-board {
    border-radius: min(var(--_radius), 12px);
  }

  .overlay,
  slot > tetris-board,
  ::slotted([slot='board']) {
    grid-area: 1 / 1;
  }

  .overlay {
    z-index: 1;
    display: flex;
    flex-direction: column;
    gap: min(0.8em, 1.4svh);
    align-items: center;
    justify-content: center;
    padding-block: 6px;
    color: var(--_on-field);
    text-align: center;
    container-type: inline-size;
  }

  .overlay > * {
    font-size: clamp(11px, 9.5cqi, 1em);
  }

  /* The field keeps its colours, so its text does too, and a ring must lie on the button to be seen. */
  @media (forced-colors: active) {
    .overlay > :not(.menu) {
      color: var(--_on-field);
      forced-color-adjust: none;
    }

    .menu button:focus-visible {
      outline-offset: -7px;
    }
  }

  /* The figures share whatever height their column has to spare. */
  .score,
  .score::part(base),
  .stats::part(base) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .score::part(figure),
  .stats::part(stats) {
    align-content: center;
    text-align: center;
  }

  /* Like the keys that they stand for. */
  tetris-controls::part(button) {
    border-bottom: 4px solid color-mix(in srgb, var(--_on-button) 30%, var(--_edge));
  }

  /* With both Hold and Undo the pad has five columns, and a key's name must still fit its button. */
  .holding.relaxed tetris-controls::part(key) {
    font-size: min(0.62 * var(--_u), 3.6vw);
  }

  /* A swipe that misses the field must not scroll Pause away. */
  .playing {
    touch-action: pinch-zoom;
  }

  /* A save pauses only for a moment, and the menu shouldn't flash up for that. */
  .paused {
    animation: appear 0.3s;
  }

  .paused h2 {
    font-size: min(2em, 15cqi);
    font-weight: 800;
  }

  .warning {
    padding-inline: 8%;
  }

  @keyframes appear {
    0%,
    50% {
      opacity: 0;
    }
  }
`;
