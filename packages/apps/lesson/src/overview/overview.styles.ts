import { css } from 'lit';
import { visuallyHiddenStyles } from '@tetris-elements/ui/theme';
import { tileStyles } from '../tile.styles.js';
import { progressBarStyles } from './progress-bar.js';

export const overviewStyles = css`
  ${tileStyles}
  ${progressBarStyles}
  ${visuallyHiddenStyles}

  .overview {
    display: flex;
    flex-direction: column;
    gap: 6px;
  }

  .overview.tile {
    padding: calc(var(--_tile) * 0.75);
    font-size: min(1em, 1.4 * var(--_em));
  }

  .overview:not(.tile) {
    max-height: max(13em, 100svh - 8.5em);
  }

  .count {
    font-weight: 700;
  }

  .tasks {
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    margin-inline: -4px;
    overflow-y: auto;
  }

  h3 {
    display: flex;
    gap: 0.6em;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 2px;
    border-bottom: 1px solid var(--_line);
    padding: 0.7em 6px 0.2em;
    font-size: 0.92em;
    overflow-wrap: anywhere;
  }

  h3 .caption {
    flex: none;
  }

  .columns {
    columns: 14em var(--_columns);
  }

  .whole,
  .columns button {
    break-inside: avoid;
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

  .actions {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--_gap);
    border-top: 1px solid var(--_line);
    padding-top: var(--_gap);
  }

  .actions button {
    flex: 1 1 auto;
  }

  .tile .actions .quiet {
    font-size: 0.9em;
    line-height: 1.1;
  }

  @media (forced-colors: active) {
    .tasks button:not([aria-current]) {
      border-color: Canvas;
    }
  }
`;
