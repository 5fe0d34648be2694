import { css } from 'lit';

/** An element that shows rows of the form needs these styles. */
export const rowStyles = css`
  .row {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--_gap);
    align-content: start;
    align-items: center;
    border-top: 1px solid var(--_line);
    padding-block: 0.3em;
  }

  .row > :is(label, .label) {
    flex: 1 1 4.5em;
    max-width: 100%;
    padding-block: 0.2em;
    font-weight: 600;
    overflow-wrap: break-word;
  }

  .row > p {
    display: flex;
    flex-basis: 100%;
    gap: 0.3em;
    padding-block: 0.15em 0.3em;
  }

  /* It is wide enough for any percentage, so that the row doesn't wrap anew during a drag. */
  .row .amount {
    min-width: 3.2em;
    text-align: end;
    color: var(--_highlight);
    font-variant-numeric: tabular-nums;
  }

  .row select {
    width: 11em;
    max-width: 100%;
    min-height: var(--_target);
    border: 1px solid var(--_muted);
    border-radius: calc(var(--_radius) * 0.7);
    padding-inline: min(0.5em, 8px);
    background: var(--_surface);
    color: var(--_text);
    font: inherit;
    font-size: min(1em, 7.5vw);
    text-overflow: ellipsis;
  }

  .row :is(select, input) {
    margin: 0;
    cursor: pointer;
  }

  .row :is(select, input):disabled {
    opacity: 0.6;
    cursor: default;
  }

  .row [type='range'] {
    width: 100%;
    height: 44px;
    background: none;
    appearance: none;
  }

  .row ::-webkit-slider-runnable-track {
    height: 6px;
    border: 3px solid var(--_muted);
    border-radius: var(--_radius);
  }

  .row ::-moz-range-track {
    border-top: 6px solid var(--_muted);
    border-radius: var(--_radius);
  }

  .row ::-webkit-slider-thumb {
    width: 26px;
    height: 26px;
    margin-top: -13px;
    border: 0;
    border-radius: calc(var(--_radius) * 3);
    background: var(--_highlight);
    appearance: none;
  }

  .row ::-moz-range-thumb {
    width: 26px;
    height: 26px;
    border: 0;
    border-radius: calc(var(--_radius) * 3);
    background: var(--_highlight);
  }

  /* The input is the whole 44 px target; the smaller track and knob are drawn inside it. */
  .row [role='switch'] {
    position: relative;
    flex: none;
    width: 54px;
    height: 44px;
    border-radius: var(--_radius);
    font: inherit;
    appearance: none;
  }

  .row [role='switch']::before,
  .row [role='switch']::after {
    position: absolute;
    inset: 7px 0;
    border: 2px solid var(--_muted);
    border-radius: calc(var(--_radius) * 3);
    background: var(--_surface);
    content: '';
  }

  .row [role='switch']::after {
    inset-block: 13px;
    inset-inline: 6px 30px;
    border-width: 9px;
    transition: inset 0.12s;
  }

  .row [role='switch']:checked::before {
    border-color: var(--_highlight);
    background: var(--_highlight);
  }

  .row [role='switch']:checked::after {
    inset-inline: 30px 6px;
    border-color: var(--_surface);
  }

  .row > button:not(.quiet) {
    flex: 1 1 100%;
    margin-block: 0.3em;
    font-size: min(1em, 7vw);
  }

  .row .warning {
    color: var(--_danger);
    font-weight: 600;
  }

  @media (forced-colors: active) {
    .row [role='switch']:checked::before {
      background: Highlight;
    }

    .row [role='switch']:checked::after {
      border-color: HighlightText;
    }

    .row ::-webkit-slider-thumb {
      background: Highlight;
    }
  }
`;
