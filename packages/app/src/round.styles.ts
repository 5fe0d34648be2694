import { css } from 'lit';

export const roundStyles = css`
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

  .card:not(.resting) .apart {
    margin-inline-start: min(0.6em, 1cqi);
    border-inline-start: 1px solid var(--_line);
    padding-inline-start: min(0.6em, 1cqi);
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

  .hint {
    padding: 3px 6px;
    color: var(--_muted);
    font-size: 12px;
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

  @keyframes appear {
    0%,
    50% {
      opacity: 0;
    }
  }
`;
