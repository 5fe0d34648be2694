import { css } from 'lit';

/** The tables and the podium. */
export const resultStyles = css`
  .places {
    display: grid;
    grid-template: repeat(var(--_rows), var(--_row)) / repeat(var(--_columns), minmax(0, 1fr));
    grid-auto-flow: column;
    column-gap: 0.5em;
    width: min(100%, var(--_columns) * 26em);
    margin: auto;
    font-size: calc(0.42 * var(--_row));
  }

  [role='row'] {
    --_fits: 19;
    display: grid;
    grid-template: auto auto / auto minmax(0, 1fr);
    column-gap: 0.4em;
    align-content: center;
    margin-block: 0.08em;
    border-radius: 0.25em;
    padding-inline: 0.25em;
    background: var(--_card);
    animation: slide 0.4s calc(var(--_order) * 0.8s) ease-out backwards;
  }

  [role='row'] .medal {
    grid-row: 1 / 3;
    align-self: center;
    font-size: 1.15em;
  }

  .result {
    position: relative;
    overflow: hidden;
    color: var(--_soft);
    font-size: 0.68em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* If a result needs two lines, all names get smaller to make room for them. */
  .places.long {
    --_largest: 0.75em;
  }

  .long .result {
    display: -webkit-box;
    font-size: 0.64em;
    line-height: 1.05;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  [role='row'].qualified,
  .legend {
    border-inline-end: 0.4em solid var(--_green);
    background: #0f4a3c;
  }

  .legend {
    margin-inline-start: auto;
    border-radius: 0.25em;
    padding: 0.35em 0.7em;
    font-size: 1.3em;
  }

  .podium {
    display: flex;
    gap: 0.8em;
    justify-content: center;
    padding: 0 2%;
  }

  .podium li {
    --_height: 48%;
    display: flex;
    flex: 0 1 32%;
    flex-direction: column;
    justify-content: end;
    min-width: 0;
    text-align: center;
  }

  .podium [data-place='1'] {
    background: radial-gradient(closest-side, var(--_glow, #0000), #0000);
  }

  .podium .revealed[data-place='1'] {
    --_glow: #ffcf3f38;
    flex-grow: 0.2;
  }

  .podium [data-place='2'] {
    --_height: 37%;
    order: -1;
  }

  .podium [data-place='3'] {
    --_height: 28%;
  }

  .podium li:only-child {
    flex-basis: 80%;
  }

  .names {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
    justify-content: center;
    min-height: 0;
    padding-bottom: 0.3em;
    font-size: max(11px, min(3.8vw, 8vh) * var(--_shrink));
  }

  .names .name {
    margin-top: 0;
    border-radius: 0.15em;
    padding: 0.15em 0.35em;
    background: var(--_ink);
    font-weight: 800;
    white-space: normal;
    overflow-wrap: anywhere;
    box-shadow: inset 0 0 0 0.05em var(--_metal);
    animation: rise 0.7s ease-out backwards;
  }

  [data-place='1'] .names {
    color: var(--_gold);
  }

  .pedestal {
    display: grid;
    flex: none;
    gap: 0.3em;
    align-content: center;
    height: var(--_height);
    border-radius: 0.5em 0.5em 0 0;
    padding: 0.4em;
    background: linear-gradient(#fff3, #0000 0.6em 60%, #0003) var(--_card);
    color: #93a5c9;
    transition: background-color 0.7s;
  }

  .revealed .pedestal {
    background-color: var(--_metal);
    color: var(--_ink);
  }

  .pedestal b {
    font-size: min(5em, 11vh);
    line-height: 1;
  }

  .pedestal p {
    min-height: 1.15em;
    font-size: min(1.4em, 3.4vw);
    font-weight: 700;
  }

  .confetti {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  .confetti i {
    position: absolute;
    top: -2em;
    left: calc(var(--_x) * 100%);
    width: 0.9em;
    height: 0.9em;
    border-radius: 18%;
    background: var(--_color);
    animation: fall calc(3s + var(--_order) * 2s) calc(var(--_order) * 2.5s) ease-in;
  }

  @keyframes slide {
    from {
      opacity: 0;
      translate: -1em;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 0.8em;
    }
  }

  @keyframes fall {
    to {
      translate: 0 110vh;
      rotate: 540deg;
    }
  }
`;
