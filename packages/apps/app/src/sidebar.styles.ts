import { css } from 'lit';

/** Under 260 px the app is one column. It shows there only where it cannot open larger, as in a narrow frame. */
export const sidebarStyles = css`
  @container page (width < 260px) {
    tetris-layout.start-screen::part(card) {
      --_beside: 0px;
      --_above: 4em;
      display: grid;
      grid-template: 'header' 'stage' 'score' 'next' 'hold' 'foot' 'side' 'footer' / minmax(0, 1fr);
      column-gap: 0;
    }

    /* The menu alone decides the height of the empty field, so that the chooser is in view too. */
    .start-screen.empty-field::part(card) {
      --_cell: 10px;
    }

    .start-screen.empty-field::part(stage) {
      place-self: stretch;
      border-radius: min(var(--_radius), 12px);
      background: var(--_field);
    }

    .start-screen.empty-field tetris-board {
      --tetris-edge: transparent;
      --tetris-grid: transparent;
    }

    /* The row of figures has room for three. A banner on the field tells of each new level. */
    tetris-score::part(level) {
      display: none;
    }
  }

  /* A dialog is as wide as the window, and its long words must fit. */
  @media (width < 230px) {
    .base tetris-dialog {
      --_font-size: calc(max(11px, 6.5vw) * var(--_scale));
      font-size: var(--_font-size);
    }
  }
`;
