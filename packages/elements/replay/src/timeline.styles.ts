import { css } from 'lit';
import { visuallyHiddenStyles } from '@tetris-elements/ui/theme';

export const timelineStyles = css`
  ${visuallyHiddenStyles}

  b {
    color: var(--_text);
  }

  .timeline {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
    align-items: center;
  }

  .timeline button {
    padding: 0;
  }

  .track {
    position: relative;
    flex: 1 1 60px;
  }

  input {
    position: relative;
    display: block;
    width: 100%;
    min-width: 0;
    height: var(--_target);
    margin: 0;
    background: none;
    accent-color: var(--_highlight);
    cursor: pointer;
    contain: inline-size;
  }

  .time {
    color: var(--_muted);
    font-size: min(1em, 6cqi);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  /* The slider needs the width. */
  @container (width < 24em) {
    .time {
      display: grid;
      justify-items: end;
      font-size: min(0.85em, 6cqi);
      line-height: 1.2;
    }
  }

  /* The marks span the way that the centre of the slider's thumb travels. */
  .marks {
    position: absolute;
    left: 8px;
    width: calc(100% - 16px);
    height: 100%;
  }

  .marks,
  .marks svg {
    overflow: visible;
  }

  .marks path {
    scale: var(--_size, 1);
  }

  .shape {
    width: 0.9em;
    height: 0.9em;
    vertical-align: -0.1em;
  }

  .clear {
    fill: var(--_highlight);
  }

  .hole {
    fill: none;
    stroke: var(--_text);
    stroke-width: 1.6;
  }

  .fault {
    fill: var(--_danger);
  }

  @container (width < 24em) {
    .marks svg {
      --_size: 0.75;
    }
  }

  @media (forced-colors: active) {
    .clear,
    .fault {
      fill: CanvasText;
    }

    .hole {
      stroke: CanvasText;
    }
  }

  /* The legend and the note share one place of a steady height, so that stepping moves no button. */
  .commentary {
    display: grid;
    align-items: center;
    min-height: 3.9em;
    color: var(--_muted);
    font-size: min(0.82em, 5cqi);
    font-variant-numeric: tabular-nums;
  }

  .commentary > * {
    grid-area: 1 / 1;
  }

  .with-note .legend {
    visibility: hidden;
  }

  .legend,
  .note > p,
  .fault-note {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1em;
    align-items: center;
    justify-content: center;
  }

  .fault-note {
    color: var(--_text);
    font-weight: 600;
  }

  .fault-note [dir] {
    display: flex;
    gap: 3px;
    align-items: center;
  }

  kbd {
    display: flex;
    border: 1px solid var(--_muted);
    border-radius: calc(var(--_radius) / 2);
    padding: 0.15em 0.25em;
    font: inherit;
  }

  .target {
    width: 4.75em;
    height: 1.9em;
    margin-left: 0.5em;
    background: var(--_field);
    /* Without the outline, a piece at the wall would not stand out from a light page. */
    outline: 2px solid var(--_field);
    fill: var(--_grid);
  }

  .target rect {
    fill: var(--_on-field);
    stroke: var(--_field);
    stroke-width: 0.12;
  }

  @media (forced-colors: active) {
    .target {
      outline: 1px solid;
      background: none;
      fill: none;
    }

    .target rect {
      fill: CanvasText;
    }
  }
`;
