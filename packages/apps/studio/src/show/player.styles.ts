import { css } from 'lit';

/** The frame around every scene, the title card, and what several scenes share. One em is 24 px at 1920 × 1080. */
export const playerStyles = css`
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    border: 0;
    padding: 0;
    overflow: hidden;
  }

  .stage {
    --_gold: #ffcf3f;
    --_blue: #3cc4ff;
    --_green: #4fe08d;
    --_ink: #06101f;
    --_card: #172c57;
    --_plate: #264787;
    --_soft: #bccbe8;
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    overflow: hidden;
    background: radial-gradient(120% 90% at 50% 0, #10255a, #0000) #050b1c;
    color: #fff;
    font: 600 max(min(1.25vw, 2.222vh), 12px) / 1.15 var(--_font);
    font-variant-numeric: tabular-nums;
    -webkit-user-select: none;
    user-select: none;
  }

  .stage[data-theme='contrast'] {
    --_soft: #fff;
    background: #000;
  }

  ul,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  b {
    font-weight: 800;
  }

  .name {
    display: block;
    min-width: 0;
    overflow: hidden;
    font-size: clamp(0.68em, 1em * var(--_fits, 999) / var(--_length, 1), 1em);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .top {
    display: flex;
    gap: 1em;
    align-items: center;
    height: 3.6em;
    padding: 0.5em 1em 0.4em 0;
  }

  h2 {
    flex: 0 1 auto;
    min-width: 0;
    padding: 0.25em 1.2em 0.25em 0.7em;
    overflow: hidden;
    background: var(--_gold);
    color: var(--_ink);
    font-size: 1.7em;
    font-weight: 800;
    text-overflow: ellipsis;
    white-space: nowrap;
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.6em) 100%, 0 100%);
  }

  [data-scene='title'] .top {
    height: 0;
    padding: 0;
    opacity: 0;
  }

  h2.long {
    font-size: 1.15em;
  }

  .clock {
    flex: none;
    margin-inline-start: auto;
    font-size: 1.9em;
    font-weight: 800;
  }

  .content {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    margin-inline: 0.6em;
    overflow: hidden auto;
  }

  /* It has the focus for nearly the whole show, and a ring would frame every scene. */
  .stage .content:focus-visible {
    outline: none;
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

  .title-card {
    display: flex;
    flex-direction: column;
    gap: 1.2em;
    align-items: center;
    max-width: 72em;
    margin: auto;
    padding: 1em;
    text-align: center;
    animation: appear 0.6s ease-out;
  }

  .pieces {
    display: flex;
    gap: 1.2em;
    align-items: center;
    font-size: min(1em, 2.2vw);
  }

  .pieces .blocks {
    grid-auto-rows: min-content;
  }

  .pieces i {
    width: 1.2em;
    height: 1.2em;
    margin: 0.05em;
  }

  .title {
    font-size: calc(min(5.5em, 11vw) * var(--_shrink));
    font-weight: 800;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }

  .description {
    max-width: 38em;
    color: var(--_gold);
    font-size: 1.5em;
    line-height: 1.3;
  }

  .title-card ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    justify-content: center;
    max-width: 100%;
    font-size: max(12px, 1.4em * var(--_shrink));
  }

  .title-card li {
    --_fits: 22;
    max-width: min(100%, 18em);
    border-radius: 0.25em;
    padding: 0.3em 0.7em;
    background: var(--_plate);
  }

  label {
    display: flex;
    gap: 0.6em;
    align-items: center;
    min-height: 44px;
    color: var(--_soft);
    font-size: max(14px, 0.85em);
    cursor: pointer;
  }

  input {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    font: inherit;
    accent-color: var(--_gold);
  }

  @keyframes appear {
    from {
      opacity: 0;
      scale: 0.9;
    }
  }

  @media (max-width: 600px) {
    .top {
      flex-wrap: wrap;
      gap: 0.4em;
      align-content: start;
      height: auto;
    }

    [data-scene='race'] .top {
      height: 6.4em;
    }

    h2 {
      max-width: 100%;
      font-size: 1.4em;
    }

    h2:has(~ .clock) {
      max-width: 75%;
    }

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
