import { css } from 'lit';

/** What several scenes have: a name, a place, a field, and the text on a field. */
export const sceneStyles = css`
  /* The padding keeps the dots of a capital umlaut from being cut off. */
  .name {
    display: block;
    min-width: 0;
    margin-top: -0.12em;
    padding-top: 0.12em;
    overflow: hidden;
    font-size: clamp(0.68em, 1em * var(--_fits, 999) / var(--_length, 1), var(--_largest, 1em));
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .medal {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 1.5em;
    height: 1.5em;
    border-radius: 0.25em;
    padding-inline: 0.1em;
    background: var(--_metal, var(--_plate));
    color: var(--_on-metal, #fff);
  }

  [data-place='1'] {
    --_metal: var(--_gold);
    --_on-metal: var(--_ink);
  }

  [data-place='2'] {
    --_metal: #d5deee;
    --_on-metal: var(--_ink);
  }

  [data-place='3'] {
    --_metal: #eb9c5c;
    --_on-metal: var(--_ink);
  }

  .well {
    position: relative;
    width: calc(10 * var(--_cell));
    height: calc(20 * var(--_cell));
    background: #02060f;
    forced-color-adjust: none;
  }

  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }

  .ended canvas {
    opacity: 0.25;
  }

  .mark {
    position: absolute;
    inset: 0;
    display: grid;
    gap: 0.4em;
    place-content: center;
    justify-items: center;
    color: #fff;
    text-align: center;
    overflow-wrap: anywhere;
    animation: appear 0.35s ease-out;
  }
`;
