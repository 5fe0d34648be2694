import { css } from 'lit';

export const dialogsStyles = css`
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

  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_gap);
  }

  .verdict {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
    align-items: center;
  }

  .facts {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3em 1em;
  }

  .facts dt {
    color: var(--_muted);
  }

  .facts dd {
    grid-column: 2;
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
