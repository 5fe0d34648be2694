import { css } from 'lit';

export const duelsStyles = css`
  .duels,
  .duels > div,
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

  @container (width >= 44em) {
    .duels {
      grid-auto-columns: minmax(0, 24em);
      grid-auto-flow: column;
      grid-template-columns: none;
      align-items: center;
    }
  }
`;
