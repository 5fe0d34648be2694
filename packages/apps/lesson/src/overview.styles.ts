import { css } from 'lit';

export const overviewStyles = css`
  .overview {
    display: flex;
    flex-direction: column;
    gap: 6px;
  }

  tetris-dialog .overview {
    max-height: max(13em, 100svh - 8.5em);
  }

  .standing {
    font-weight: 700;
  }

  .bar {
    display: block;
    flex: none;
    height: 8px;
    border-radius: var(--_radius);
    background: var(--_panel);
    box-shadow: inset 0 0 0 1px var(--_line);
    overflow: hidden;
  }

  .bar::before {
    display: block;
    width: var(--_share);
    height: 100%;
    background: var(--_highlight);
    content: '';
    transition: width 0.4s;
  }

  button.tally {
    padding-inline: 6px;
    font-variant-numeric: tabular-nums;
  }

  .tally span {
    font-size: min(0.85em, 18px);
  }

  .tally .bar {
    height: 4px;
  }

  .tasks {
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    margin-inline: -4px;
    overflow-y: auto;
  }

  .tasks button {
    position: relative;
    display: flex;
    gap: 0.6em;
    width: 100%;
    border-color: transparent;
    padding: 2px 6px;
    background: none;
    color: inherit;
    font-weight: 400;
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-align: start;
  }

  .tasks button:focus-visible:not([role]) {
    outline-offset: -3px;
  }

  .tasks button[aria-current] {
    border-color: var(--_highlight);
    background: var(--_panel);
    font-weight: 700;
  }

  .number {
    flex: none;
    min-width: 2em;
    border-radius: calc(var(--_radius) / 2);
    padding-inline: 2px;
    background: var(--_button);
    color: var(--_on-button);
    font-size: 0.85em;
    font-weight: 700;
    line-height: 2;
    text-align: center;
  }

  .solved .number {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .name {
    flex: 1;
    font-size: 0.92em;
  }

  .solved .icon {
    color: var(--_highlight);
  }

  .closing {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--_gap);
    border-top: 1px solid var(--_line);
    padding-top: var(--_gap);
  }

  .closing button {
    flex: 1 1 auto;
  }

  @media (forced-colors: active) {
    .bar {
      border: 1px solid;
    }

    .bar::before {
      background: Highlight;
    }

    .tasks button:not([aria-current]) {
      border-color: Canvas;
    }
  }
`;
