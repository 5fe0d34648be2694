import { css } from 'lit';

export const roundStyles = css`
  .panels {
    display: grid;
    grid-area: side;
    gap: var(--_gap);
    align-content: start;
  }

  tetris-controls {
    grid-area: foot;
    align-self: end;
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

  .overlay.hint {
    gap: 0;
    pointer-events: none;
  }

  .hint p {
    width: 88%;
    padding: 0.3em 0.6em;
    background: color-mix(in srgb, var(--_field) 80%, transparent);
    text-align: center;
  }

  .hint .by-touch {
    display: none;
  }

  @media (hover: none) and (pointer: coarse) {
    .hint .by-touch {
      display: block;
    }

    .hint .by-keys {
      display: none;
    }
  }

  .launcher {
    display: block;
    width: 4.5em;
    height: 4.5em;
    margin: auto;
    border-radius: 22%;
    padding: 4px;
    background: var(--_field);
  }

  .wide {
    --_dialog-width: 32em;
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
