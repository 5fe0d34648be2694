import { css } from 'lit';

export const replayDialogStyles = css`
  /* The dialog already has a frame and padding. */
  tetris-replay {
    width: auto;
    max-width: none;
    margin: -0.6em;
  }

  /* A replay from another file could be mistaken for the pupil's. */
  tetris-replay::part(import) {
    display: none;
  }

  /* The floor of the field, where a puzzle is solved, must be in view. */
  @media (height < 32em) {
    .wide {
      --_dialog-width: 48em;
    }

    tetris-replay {
      order: -1;
    }
  }
`;
