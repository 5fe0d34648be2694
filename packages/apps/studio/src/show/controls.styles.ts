import { css } from 'lit';

/** The buttons below a scene, and the boxes that can cover it: the count-down, the pause and the help. */
export const controlStyles = css`
  .countdown,
  .paused,
  .help {
    position: absolute;
    inset: 0;
    width: fit-content;
    height: fit-content;
    margin: auto;
    border: 0.15rem solid var(--_gold);
    background: var(--_ink);
    box-shadow: 0 0 3rem 1rem #000a;
  }

  .countdown {
    width: 1.6em;
    border-radius: 50%;
    color: var(--_gold);
    font-size: 10em;
    font-weight: 800;
    line-height: 1.6;
    text-align: center;
    animation: appear 0.25s ease-out;
  }

  .paused {
    bottom: auto;
    border-radius: 0 0 0.3em 0.3em;
    border-top: 0;
    padding: 0.3em 1.2em;
    font-size: 1.9em;
  }

  .help {
    max-width: 96%;
    max-height: calc(100% - 110px);
    border-radius: 0.6em;
    padding: 1.2em 1.6em;
    overflow: auto;
    font-size: 1.2em;
  }

  .help h3 {
    margin-bottom: 0.6em;
    color: var(--_gold);
    font-size: 1.5em;
  }

  .help dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.5em 1.2em;
    align-items: center;
  }

  kbd {
    display: inline-block;
    min-width: 1.8em;
    margin: 0.1em 0.3em 0.1em 0;
    border-radius: 0.25em;
    padding: 0.2em 0.5em;
    background: var(--_plate);
    font: inherit;
    text-align: center;
  }

  .controls,
  .group {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .controls {
    --_target: 44px;
    --_highlight: var(--_soft);
    flex-wrap: wrap;
    padding: 4px 0.6em;
    font-size: max(14px, 0.75em);
  }

  .idle:not(:focus-within) {
    visibility: hidden;
  }

  .speed {
    min-width: 2.6em;
    text-align: center;
  }

  button.next {
    min-width: 11em;
    background: var(--_plate);
    color: #fff;
  }

  @media (max-width: 600px) {
    .controls {
      justify-content: center;
    }

    .playback {
      order: -1;
      justify-content: center;
      width: 100%;
    }
  }
`;
