import { css } from 'lit';

export const replayDialogStyles = css`
  .wide {
    --_dialog-width: 32em;
  }

  /* The dialog is frame enough. */
  tetris-replay {
    width: auto;
    max-width: none;
    margin: -0.6em;
  }

  /* Another file's round would pass for the pupil's. */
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
