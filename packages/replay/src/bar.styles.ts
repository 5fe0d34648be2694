import { css } from 'lit';
import { unseenStyles } from '@tetris-elements/ui/theme';

export const barStyles = css`
  ${unseenStyles}

  .bar {
    position: relative;
    container: bar / inline-size;
  }

  .row,
  .timeline,
  .steps,
  .stepping,
  .files {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
    align-items: center;
  }

  .steps,
  .files {
    flex: 1 1 100%;
  }

  .stepping {
    flex: 1 1 auto;
    gap: 3px;
  }

  .stepping button {
    flex: 1;
    padding: 0;
  }

  [part~='import'],
  [part~='play-from'] {
    flex: 1 1 0;
    min-width: min-content;
    padding-inline: min(0.6em, 10px);
    font-size: min(1em, 6cqi);
  }

  [part~='play-from'] {
    flex-basis: auto;
    min-width: var(--_target);
  }

  [part~='more'] {
    display: none;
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

  /* As wide as the way of the thumb's centre. */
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

  .time {
    color: var(--_muted);
    font-size: min(1em, 6cqi);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .bar b {
    color: var(--_text);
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

  .noting .legend {
    visibility: hidden;
  }

  .legend,
  .note > p,
  .advice {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1em;
    align-items: center;
    justify-content: center;
  }

  .advice {
    color: var(--_text);
    font-weight: 600;
  }

  .advice [dir] {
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
    /* Or a piece at the wall would melt into a light page. */
    outline: 2px solid var(--_field);
    fill: var(--_grid);
  }

  .target rect {
    fill: var(--_on-field);
    stroke: var(--_field);
    stroke-width: 0.12;
  }

  select {
    min-height: var(--_target);
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    padding: 0 0.5em;
    background: var(--_button);
    color: var(--_on-button);
    font: inherit;
    font-weight: 600;
    cursor: pointer;
  }

  .invitation {
    margin-bottom: var(--_gap);
    padding-block: 2em;
    color: var(--_muted);
    text-align: center;
  }

  @container bar (width < 24em) {
    /* The slider needs the width. */
    .time {
      display: grid;
      justify-items: end;
      font-size: min(0.85em, 6cqi);
      line-height: 1.2;
    }

    .marks svg {
      --_size: 0.75;
    }

    [part~='play-from'] {
      flex: none;
      padding: 0;
    }

    [part~='play-from'] span {
      display: none;
    }
  }

  /* A low laptop window has the width for one row. */
  @media (32em <= height < 42em) and (width >= 30em) {
    .steps,
    .files {
      flex-basis: 13em;
    }

    [part~='play-from'] {
      flex: none;
      padding: 0;
    }

    [part~='play-from'] span {
      display: none;
    }

    [part~='import'] {
      padding-block: 0;
      line-height: 1.1;
    }
  }

  /* The field needs the height more than the speed and the files do. */
  @media (32em <= height < 49em) and (width < 30em) {
    .row,
    .steps,
    .files {
      gap: 3px;
    }

    .loaded :is(.steps, .files) {
      flex-basis: 0;
      min-width: min(100%, 185px);
    }

    .loaded :is(select, [part~='import']) {
      padding: 0 2px;
      font-size: min(1em, 5.4cqi);
      line-height: 1.1;
    }

    [part~='more'] {
      display: inline-flex;
    }

    .loaded .row:not(.more) .files,
    .more .steps {
      display: none;
    }
  }

  @media (forced-colors: active) {
    .clear,
    .fault,
    .target rect {
      fill: CanvasText;
    }

    .hole {
      stroke: CanvasText;
    }

    .target {
      outline: 1px solid;
      background: none;
      fill: none;
    }
  }
`;
