import { css } from 'lit';

export const dialogsStyles = css`
  .wide {
    --_dialog-width: 32em;
  }

  @media (height < 32em) {
    .wide {
      --_dialog-width: 48em;
    }
  }

  /* The dialog shows this one round, and is not about finesse. */
  tetris-replay::part(import),
  tetris-replay::part(next-fault),
  tetris-replay::part(marks),
  tetris-replay::part(legend),
  tetris-replay::part(note) {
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
`;
