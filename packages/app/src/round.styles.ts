import { css } from 'lit';

export const roundStyles = css`
  .panels {
    display: grid;
    grid-area: side;
    gap: var(--_gap);
    align-content: start;
  }

  .unplayed tetris-preview,
  .unplayed tetris-score::part(score) {
    display: none;
  }

  .chooser.loaded {
    gap: 0;
  }

  .loaded b {
    color: var(--_highlight);
  }

  .chooser.loaded .caption {
    margin-inline: 0;
  }

  /* Beside the start area's small field there is room only for what tells one save from another. */
  .resting tetris-score::part(level),
  .resting tetris-score::part(time) {
    display: none;
  }

  /* The toolbar needs the whole row. */
  @container (width < 19.5em) {
    .card:not(.resting) .title {
      display: none;
    }
  }

  /* Large text in a narrow window: the figures go below the buttons, which must stay in view with the field. */
  @container (width < 15em) {
    .panels {
      display: contents;
    }

    .panels tetris-preview {
      grid-area: side;
    }

    .panels tetris-score {
      grid-column: 1 / -1;
    }
  }

  tetris-controls {
    grid-area: foot;
    align-self: end;
  }

  /* The save's message lies over the title. */
  .tools {
    --_message-anchor: static;
    position: relative;
  }

  /* A swipe that misses the field must not scroll Pause away. */
  .playing {
    touch-action: pinch-zoom;
  }

  .card:not(.resting) .apart {
    margin-inline-start: min(0.6em, 1cqi);
    border-inline-start: 1px solid var(--_line);
    padding-inline-start: min(0.6em, 1cqi);
  }

  .paused h2 {
    font-size: min(1.5em, 15cqi);
  }

  /* A save pauses only for a moment, and the menu shouldn't flash up for that. */
  .paused {
    animation: appear 0.3s;
  }

  .hint {
    grid-area: hint;
    color: var(--_muted);
    font-size: var(--_hint-size, 12px);
    line-height: 1.25;
    text-align: center;
    contain: inline-size;
  }

  .hint b {
    color: var(--_highlight);
  }

  .hint.spent {
    visibility: hidden;
  }

  .hint .by-touch {
    display: none;
  }

  @media (hover: none) and (pointer: coarse) {
    .hint .by-touch {
      display: inline;
    }

    .hint .by-keys {
      display: none;
    }
  }

  /* The field keeps its colours, so its text does too, and a ring must lie on the button to be seen. */
  @media (forced-colors: active) {
    .paused h2 {
      color: var(--_on-field);
      forced-color-adjust: none;
    }

    .menu button:focus-visible {
      outline-offset: -7px;
    }
  }

  .launcher {
    display: block;
    width: 4.5em;
    height: 4.5em;
    margin: 8px auto;
    border-radius: 22%;
    padding: 4px;
    background: var(--_field);
  }

  .wide {
    --_dialog-width: 32em;
  }

  @media (height < 32em) {
    .wide {
      --_dialog-width: 45em;
    }
  }

  /* A long word still fits a narrow window at 200 %. */
  .wide > button {
    font-size: min(1em, 8vw);
  }

  tetris-replay {
    margin: auto;
  }

  @keyframes appear {
    0%,
    50% {
      opacity: 0;
    }
  }
`;
