import { css } from 'lit';
import { overlayStyles } from '@tetris-elements/tetris-ui/card';

export const overlaysStyles = css`
  ${overlayStyles}

  /* The button stands in the upper half, so the blocks of a puzzle can be seen. */
  .play-overlay {
    align-self: start;
    height: 76%;
  }

  .play-overlay button {
    width: clamp(56px, 36cqi, 96px);
    aspect-ratio: 1;
    border-radius: calc(var(--_radius) * 5);
    padding: 0;
    box-shadow: 0 0 0 3cqi color-mix(in srgb, var(--_accent) 30%, #0000);
  }

  .play-overlay button:focus-visible {
    outline-color: var(--_on-field);
  }

  .play-overlay .icon {
    width: 52%;
    height: 52%;
    fill: currentColor;
  }

  .outcome {
    display: grid;
    gap: 0.5em;
    width: min(14em, 88%);
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    padding: min(0.8em, 4cqi);
    background: var(--_surface);
    box-shadow: 0 0.4em 1.6em #0008;
    color: var(--_text);
    overflow-wrap: anywhere;
  }

  .outcome h2 {
    font-size: min(1.5em, 11cqi);
    line-height: 1.2;
  }

  .outcome b {
    display: block;
    color: var(--_highlight);
    font-size: min(2em, 13cqi);
    line-height: 1.2;
  }

  /* A save pauses only for a moment, and the menu should not flash up for that. */
  .paused {
    padding-inline: 4px;
    animation: appear 0.3s;
  }

  .paused h2 {
    font-size: min(2em, 15cqi);
    font-weight: 800;
  }

  /* The smallest field has room only for the buttons. */
  @container (width < 108px) {
    .paused h2 {
      display: none;
    }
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
