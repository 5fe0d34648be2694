import { css } from 'lit';

/** The look of a win or a record. The colours stay where motion is reduced. */
export const celebrationStyles = css`
  .celebrating .top {
    margin: calc(-1 * var(--_above)) calc(-1 * var(--_inset)) var(--_space);
    border-radius: calc(var(--_radius) * 1.4 - 1px) calc(var(--_radius) * 1.4 - 1px) 0 0;
    padding: calc(var(--_above) / 2) var(--_inset);
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .celebrating .top button {
    outline-color: currentColor;
    color: inherit;
  }

  .celebrating .figures div:first-child dd {
    animation: pulse 0.6s ease-out;
  }

  .record .figures div:first-child {
    box-shadow: inset 0 0 0 2px var(--_accent);
  }

  .trophy {
    margin-inline-end: 0.4em;
    line-height: 0;
  }

  .confetti {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  /* The confetti has the college's five colours. */
  .confetti i {
    position: absolute;
    top: 0;
    left: calc(var(--_across) * 100%);
    width: 0.6em;
    height: 0.6em;
    border-radius: calc(var(--_radius) / 5);
    opacity: 0;
    background: var(--tetris-color-t, #e6007e);
    animation: fall calc(1.1s + var(--_fall) * 0.7s) cubic-bezier(0.2, 0.6, 0.5, 1);
  }

  .confetti :nth-child(5n + 1) {
    background: var(--tetris-color-o, #f49600);
  }

  .confetti :nth-child(5n + 2) {
    background: var(--tetris-color-s, #afca0b);
  }

  .confetti :nth-child(5n + 3) {
    background: var(--tetris-color-l, #00acb0);
  }

  .confetti :nth-child(5n + 4) {
    background: var(--tetris-color-i, #009fe3);
  }

  @media (width < 22em) {
    .trophy {
      display: none;
    }
  }

  @media (forced-colors: active) {
    .celebrating .top {
      border-bottom: 4px double;
    }

    .confetti {
      display: none;
    }
  }

  @keyframes pulse {
    40% {
      scale: 1.12;
    }
  }

  @keyframes fall {
    0% {
      translate: calc((0.5 - var(--_across)) * 12em) -1em;
    }

    0%,
    70% {
      opacity: 1;
    }

    100% {
      translate: 0 calc(5em + var(--_fall) * 11em);
      rotate: calc((var(--_across) - 0.5) * 3turn);
    }
  }
`;
