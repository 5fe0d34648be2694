import { css } from 'lit';

export const duelsStyles = css`
  .duels,
  .duels ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }

  .duels {
    gap: 0.8em 1.5em;
    margin-block: 0.4em;
  }

  .duels li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.8em;
    align-items: center;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    padding: 0.4em 0.4em 0.4em 0.8em;
  }

  .duels .final li {
    border-color: var(--_highlight);
  }

  .duels p {
    display: flex;
    gap: 0.8em;
    justify-content: space-between;
    font-variant-numeric: tabular-nums;
  }

  .duels bdi {
    overflow-wrap: anywhere;
  }

  .duels .winner {
    color: var(--_highlight);
    font-weight: 700;
  }

  .duels button {
    padding: 0;
  }

  /* The stages stand side by side, and the duel for third place is below the final. */
  @container (width >= 44em) {
    .duels {
      grid-auto-columns: minmax(0, 24em);
      grid-auto-flow: column;
      grid-template: auto 1fr / none;
    }

    .duels section {
      grid-row: 1 / 3;
      grid-template-rows: auto 1fr;
    }

    .duels ul {
      align-content: space-around;
    }

    .duels .final {
      grid-row: 1;
    }

    .duels .third-place {
      grid-row: 2;
      grid-template-rows: none;
    }
  }
`;
