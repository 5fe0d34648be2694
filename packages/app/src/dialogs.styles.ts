import { css } from 'lit';

export const dialogStyles = css`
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

  /* The field and the bar come first. */
  @media (width < 30em) or (height < 44em) {
    tetris-replay tetris-stats {
      display: none;
    }
  }
`;
