import { css } from 'lit';

/** For the content of the app's dialogs. */
export const dialogStyles = css`
  .fitted ::part(base) {
    font-size: inherit;
  }

  /* A long word still fits a narrow window at 200 %. */
  .wide > button {
    font-size: min(1em, 8vw);
  }

  tetris-replay {
    margin: auto;
  }

  tetris-replay tetris-stats {
    display: none;
    margin-top: var(--_gap);
  }

  /* Only a wide dialog has room for the round's figures beside a field that leaves room for the bar. */
  @media (width >= 48em) and (height >= 39em) {
    .wide:has(tetris-stats) {
      --_dialog-width: 46em;
    }

    tetris-replay {
      --_figure: 1.1em;
      width: auto;
    }

    tetris-replay tetris-score::part(score) {
      flex-basis: auto;
    }

    tetris-replay tetris-stats {
      display: block;
    }
  }
`;
