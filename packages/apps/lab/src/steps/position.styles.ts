import { css } from 'lit';

export const positionStyles = css`
  .position {
    container-type: inline-size;
  }

  .stage {
    display: grid;
    grid-template-columns: 38% minmax(0, 1fr);
    gap: 0.4em var(--_gap);
    align-items: start;
  }

  .beside,
  .below {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
  }

  .placements,
  .below {
    grid-column: 1 / -1;
  }

  .top,
  .pieces {
    display: flex;
    gap: 0.1em 0.4em;
    align-items: start;
  }

  .pieces {
    flex-wrap: wrap;
  }

  .stacked {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .stacked > * {
    grid-area: 1 / 1;
  }

  .spacer {
    visibility: hidden;
  }

  .opponent {
    margin-inline-start: auto;
  }

  .opponent .field {
    width: 2.5em;
    margin-inline-start: auto;
  }

  .badge {
    display: inline-flex;
    gap: 0.15em;
    align-items: center;
    border-radius: var(--_radius);
    padding: 0 0.5em 0 0.35em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 0.88em;
    font-weight: 600;
  }

  .badge .icon {
    width: 1em;
    height: 1em;
    stroke-width: 4;
  }

  /* The names of the values would break beside the field. */
  @container (width < 16em) {
    .beside {
      display: contents;
    }

    .top {
      flex-wrap: wrap;
    }

    .stacked {
      grid-column: 1 / -1;
    }
  }

  @container (width >= 29em) {
    .stage {
      grid-template-columns: min(36%, 13em) minmax(0, 1fr);
      grid-template-rows: 1fr;
      column-gap: 1em;
    }

    .stage > .field {
      grid-row: 1 / 3;
    }

    .placements {
      grid-area: 2 / 2;
    }
  }
`;
