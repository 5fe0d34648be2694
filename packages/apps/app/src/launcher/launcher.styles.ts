import { css } from 'lit';

/** The app as an icon, and in its window. */
export const launcherStyles = css`
  /* Where the page asks the content for a width, an icon needs little. */
  :host([launcher]:not([standalone])) {
    width: auto;
    min-width: 0;
    contain-intrinsic-width: 13em;
  }

  /* The game grows with the window, as a standalone one does. A click beside the card reaches the backdrop. */
  .in-window {
    --_largest-cell: 3em;
    --_widest-left: 12em;
    font-size: max(1em, min(2.1svh, 1.6vw));
    pointer-events: none;
  }

  .in-window tetris-layout::part(card),
  .in-window tetris-dialog {
    pointer-events: auto;
  }

  @media (height >= 48em) {
    .in-window tetris-replay::part(stage) {
      --_around: 46svh;
    }
  }
`;
