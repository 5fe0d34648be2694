import { css } from 'lit';

/** The frame around every scene. One em is 24 px at 1920 × 1080. */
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
  }
`;
