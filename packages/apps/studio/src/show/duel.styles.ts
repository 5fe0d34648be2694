import { css } from 'lit';

export const duelStyles = css`
  .side-0 {
    --_side: var(--_blue);
  }

  .side-1 {
    --_side: #ff8a4c;
  }

  .duel {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 15em minmax(0, 1fr);
    gap: 1em;
    align-items: center;
    margin: auto 1em;
    direction: ltr;
  }

  .side {
    display: grid;
    grid-template: 'plate plate' calc(2.7 * var(--_cell)) 'figures well' / minmax(0, 1fr) auto;
    gap: calc(0.6 * var(--_cell)) 1.6em;
    text-align: right;
  }

  .side.side-1 {
    grid-template-areas: 'plate plate' 'well figures';
    grid-template-columns: auto minmax(0, 1fr);
    text-align: left;
  }

  .side .plate {
    display: grid;
    grid-area: plate;
    align-items: center;
    border-radius: 0.15em;
    padding-inline: 0.4em;
    background: var(--_side);
    color: var(--_ink);
    font-size: calc(1.6 * var(--_cell));
  }

  .side.long .plate {
    font-size: calc(1.1 * var(--_cell));
  }

  .side .well {
    grid-area: well;
    outline: 0.15em solid var(--_side);
  }

  .side.winner .well {
    outline: 0.3em solid var(--_gold);
  }

  .side .mark {
    font-size: calc(1.2 * var(--_cell));
  }

  .side .icon {
    width: 4em;
    height: 4em;
    stroke-width: 1.8;
  }

  .side .mark b {
    display: grid;
    gap: 0.4em;
    justify-items: center;
    width: calc(10 * var(--_cell));
    padding: 0.5em 0.2em;
    background: var(--_plate);
  }

  .side.winner .mark b {
    background: var(--_gold);
    color: var(--_ink);
  }

  .garbage {
    position: absolute;
    inset: 0 auto 0 calc(100% + 0.4em);
    width: calc(0.6 * var(--_cell));
    background: var(--_card);
  }

  .side-1 .garbage {
    inset: 0 calc(100% + 0.4em) 0 auto;
  }

  .garbage i {
    background: #ff4757;
    transition: scale 0.15s;
  }

  .side dl {
    grid-area: figures;
    align-self: center;
  }

  .side dt {
    color: var(--_soft);
    font-size: 1.3em;
  }

  .side dd {
    margin-bottom: 0.4em;
    font-size: 4em;
    font-weight: 800;
  }

  .series {
    display: grid;
    gap: 0.7em;
    justify-items: center;
    color: var(--_soft);
    font-size: 1.2em;
    text-align: center;
  }

  .score {
    font-size: 4.4em;
    white-space: nowrap;
  }

  .score b {
    padding-inline: 0.08em;
    color: var(--_side);
  }

  .pips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    justify-content: center;
    max-width: 9em;
    font-size: clamp(0.4em, 20em / var(--_matches), 1em);
    forced-color-adjust: none;
  }

  .pips i {
    width: 1.4em;
    height: 1.4em;
    border: 0.12em solid var(--_side, var(--_plate));
    border-radius: 0.2em;
    background: var(--_side, none);
    transition: background 0.25s;
  }

  .pips .drawn {
    --_side: #8393b3;
  }

  .pips .current {
    border-color: #fff;
  }

  .explanation {
    display: -webkit-box;
    min-height: 4.6em;
    max-width: 11em;
    overflow: hidden;
    color: #fff;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 8;
  }

  @media (max-aspect-ratio: 1) {
    .duel {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 0 0.5em;
      margin-inline: 0;
    }

    .series {
      grid-area: 1 / 1 / 2 / 3;
      font-size: 1em;
    }

    .explanation {
      min-height: 2.6em;
      max-width: none;
    }

    .pips {
      max-width: none;
    }

    .duel .side {
      grid-template: 'plate' calc(2.7 * var(--_cell)) 'well' 'figures' 4em / minmax(0, 1fr);
      text-align: center;
    }

    .side .well {
      justify-self: center;
    }

    .side dl {
      display: grid;
      grid-template-columns: 1fr auto;
      align-items: center;
      padding-inline: 1em;
      text-align: start;
    }

    .side dt {
      font-size: 1em;
    }

    .side dd {
      margin: 0;
      font-size: 1.5em;
    }
  }
`;
