import { css } from 'lit';
import { overlayStyles } from '@tetris-elements/tetris-ui/card';

export const playAreaStyles = css`
  ${overlayStyles}

  #instructions {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  /* The menu is at the top, so that it does not cover the puzzle at the bottom. */
  .overlay {
    justify-content: start;
    padding-top: calc(var(--_cell) * 1.5);
  }

  [slot='action'] {
    border-bottom: var(--_pad-edge);
    padding: 0 4px;
    font-size: min(1em, var(--_side) / 6.8);
    line-height: 1.1;
  }

  [slot='action'] .icon {
    display: none;
  }

  @media (height >= 34em) {
    @container page (width >= 42em) {
      [slot='action'] .icon {
        display: inline;
      }
    }
  }

  /* In a puzzle only the lines and the pieces count. */
  .puzzle tetris-score::part(score),
  .puzzle tetris-score::part(level),
  .puzzle:not(.with-gravity) tetris-score::part(time) {
    display: none;
  }

  /* A low window has room only for the figures that count in the ranking. */
  @media (height < 38em) {
    tetris-score::part(level),
    .with-time-limit:not(.puzzle) tetris-score::part(lines) {
      display: none;
    }
  }
`;
