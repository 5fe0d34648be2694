import { css } from 'lit';
import { titleBarStyles } from '@tetris-elements/tetris-ui/card';
import { visuallyHiddenStyles } from '@tetris-elements/ui/theme';
import { progressBarStyles } from './overview/progress-bar.js';
import { tileStyles } from './tile.styles.js';

export const viewStyles = css`
  ${titleBarStyles}
  ${progressBarStyles}
  ${tileStyles}
  ${visuallyHiddenStyles}

  .header {
    flex-wrap: nowrap;
    min-width: 0;
  }

  .title {
    min-width: 0;
    font-size: clamp(0.95em, 4cqi, 1.35em);
  }

  .title::after {
    flex: none;
  }

  .title span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .tools {
    flex: none;
    flex-wrap: nowrap;
  }

  button.tasks {
    padding-inline: 6px;
    font-variant-numeric: tabular-nums;
  }

  .count {
    font-size: min(0.85em, 18px);
  }

  .bar {
    height: 4px;
  }

  .arrows {
    display: flex;
    margin-inline-end: 0.5em;
  }

  [dir='rtl'] .arrows .icon {
    scale: -1 1;
  }

  /* The list of tasks leads to the same places. */
  @container (width < 24em) {
    .arrows {
      display: none;
    }
  }

  /* A long list of tasks has several columns. */
  tetris-dialog:has(tetris-lesson-overview) {
    --_dialog-width: clamp(27em, var(--_columns) * 17em, 70em);
  }

  .platform-warning {
    width: fit-content;
    margin: 0 auto 4px;
    border: 2px solid var(--_danger);
    border-radius: var(--_radius);
    padding: 0.2em 0.75em;
    background: var(--_surface);
    color: var(--_text);
    font-size: clamp(0.75em, 2.4svh, 0.9em);
    line-height: 1.25;
  }

  .preview,
  .review {
    border-color: var(--_highlight);
  }

  /* The card leaves room for the warning and its margin, so that both fit the window. */
  .platform-warning + * {
    --_notice: calc(var(--_warning-height, 0px) + 4px);
  }

  .locked {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 32em;
    margin: min(12svh, 8cqi) auto 0;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.4);
    padding: 6px;
    background: var(--_surface);
    box-shadow: var(--_shadow);
  }

  .no-tasks {
    padding-block: 3em;
    text-align: center;
  }

  .warnings {
    color: var(--_danger);
    font-size: 0.85em;
    contain: inline-size;
  }

  .warnings p {
    margin-top: var(--_gap);
  }
`;
