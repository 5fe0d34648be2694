import { css } from 'lit';

/** A tile is measured in blocks. `TILE` in race.ts has its size. */
export const raceStyles = css`
  .race {
    display: flex;
    flex-wrap: wrap;
    gap: calc(0.6 * var(--_cell));
    justify-content: center;
    width: calc((var(--_columns) * 14.4 - 0.5) * var(--_cell));
    margin: auto;
  }

  .tile {
    display: grid;
    grid-template: calc(3.4 * var(--_cell)) calc(2.8 * var(--_cell)) 1fr / auto 1fr;
    width: calc(13.8 * var(--_cell));
    height: calc(23.7 * var(--_cell));
    border-radius: calc(0.5 * var(--_cell));
    background: var(--_card);
    font-size: var(--_cell);
    contain: strict;
  }

  .tile .plate {
    display: grid;
    grid-column: 1 / -1;
    place-items: center;
    padding-inline: 0.15em;
    background: var(--_metal, var(--_plate));
    color: var(--_on-metal, #fff);
    font-size: 2.1em;
    text-align: center;
  }

  .plate .name {
    max-width: 100%;
  }

  .tile.long .plate {
    font-size: 1.55em;
    line-height: 1.05;
  }

  .long .plate .name {
    display: -webkit-box;
    white-space: normal;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  .leading .plate:not([data-place]) {
    --_metal: var(--_gold);
    --_on-metal: var(--_ink);
  }

  .tile .well {
    grid-row: 2 / 4;
    margin-inline-start: 0.3em;
  }

  .figure {
    place-self: center;
    font-size: min(2.1em, 4.7em / var(--_digits));
    font-weight: 800;
  }

  .gauge {
    justify-self: center;
    width: 1.5em;
    margin-bottom: 0.6em;
    background: #02060f;
    forced-color-adjust: none;
  }

  .gauge i,
  .garbage i {
    display: block;
    height: 100%;
    background: var(--_blue);
    transform-origin: bottom;
  }

  .tile:has(.won) .gauge i {
    background: var(--_green);
  }

  .tile .mark {
    top: calc(3.4 * var(--_cell));
    grid-template: 1fr auto / 100%;
    align-items: center;
    font-size: 1.45em;
  }

  .tile .mark span {
    display: grid;
    grid-row: 2;
    place-items: center;
    width: 100%;
    min-height: 2.7em;
    padding: 0.2em 0.1em;
    background: var(--_card);
  }

  .mark .medal {
    margin-inline-end: calc(3.2 * var(--_cell));
    font-size: 2.8em;
  }

  .medal .icon {
    width: 1em;
    height: 1em;
    stroke-width: 3;
  }

  .won .medal:not([data-place]) {
    background: var(--_green);
    color: var(--_ink);
  }

  .leaders {
    display: flex;
    flex: 1 1 0;
    gap: 0.8em;
    align-items: center;
    min-width: 50%;
  }

  .leaders > p {
    display: grid;
    flex: none;
    color: var(--_soft);
    font-size: 0.9em;
    text-align: end;
  }

  .leaders > p b {
    color: var(--_gold);
    text-transform: uppercase;
  }

  .leaders ol {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4em;
    font-size: 1.3em;
  }

  .leaders li {
    display: flex;
    gap: 0.4em;
    align-items: center;
    height: 1.9em;
    border-radius: 0.25em;
    padding-inline: 0.3em 0.5em;
    background: var(--_ink);
  }

  .leaders .name {
    --_fits: 13;
    flex: 1;
    padding-inline-start: 0.2em;
  }

  .leaders .name + b {
    color: var(--_gold);
  }

  @media (max-width: 600px) {
    .leaders {
      flex-basis: 100%;
      order: 1;
      padding-inline-start: 1em;
      font-size: 0.8em;
    }

    .leaders > p {
      display: none;
    }
  }
`;
