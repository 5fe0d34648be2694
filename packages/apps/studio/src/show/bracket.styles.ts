import { css } from 'lit';

/** The bracket, or the list of all duels. */
export const bracketStyles = css`
  .bracket {
    display: flex;
    gap: 4em;
    justify-content: center;
    padding: 0.5em 2em;
  }

  .bracket ol {
    position: relative;
    display: grid;
    flex: 0 1 26em;
    grid-template-rows: repeat(var(--_rows), 1fr);
    min-width: 0;
  }

  .bracket li {
    position: relative;
    display: grid;
    grid-row: var(--_slot, auto);
    align-items: center;
    min-width: 0;
    padding-block: 0.25em;
  }

  /* A line runs from a duel up or down to the middle of the next, and from there into it. */
  [data-feeds]::after,
  .fed::before {
    position: absolute;
    width: 2em;
    border: 0 solid #5577bd;
    content: '';
  }

  [data-feeds]::after {
    inset-inline-start: 100%;
    height: 50%;
    border-inline-end-width: 0.15em;
  }

  [data-feeds='0']::after {
    top: 50%;
    border-top-width: 0.15em;
  }

  [data-feeds='1']::after {
    top: 0;
    border-bottom-width: 0.15em;
  }

  .fed::before {
    inset-inline-end: 100%;
    border-top-width: 0.15em;
  }

  .bracket .third-place {
    position: absolute;
    inset: auto 0 0;
    height: 25%;
  }

  .card {
    min-width: 0;
    border-radius: 0.4em;
    overflow: hidden;
    background: var(--_card);
  }

  .card h3 {
    padding: 0.3em 0.8em;
    background: var(--_plate);
    font-size: 1em;
  }

  [aria-current] .card {
    outline: 0.2em solid var(--_gold);
  }

  [aria-current] h3 {
    background: var(--_gold);
    color: var(--_ink);
  }

  .entry {
    --_fits: 17;
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: space-between;
    height: 1.65em;
    padding-inline: 0.45em;
    font-size: 1.8em;
  }

  .entry.winner {
    color: var(--_gold);
  }

  .entry.loser,
  .unknown {
    color: #a3b4d6;
  }

  .entry.loser .name {
    font-weight: 400;
  }

  .duel-list {
    width: min(100%, 64em);
    margin: auto;
    padding: 0.5em;
  }

  .duel-list ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24em), 1fr));
    gap: 2em;
  }

  @media (max-aspect-ratio: 1) {
    .bracket {
      display: grid;
      grid-auto-rows: max-content;
      gap: 0;
      justify-content: stretch;
      padding-inline: 0.5em;
    }

    .bracket ol {
      display: block;
    }

    .bracket li,
    .bracket .third-place {
      position: static;
      height: auto;
      margin-bottom: 0.6em;
    }

    .bracket li::before,
    .bracket li::after {
      display: none;
    }

    .entry {
      font-size: 1.3em;
    }
  }
`;
