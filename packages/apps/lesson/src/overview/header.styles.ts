import { css } from 'lit';
import { titleBarStyles } from '@tetris-elements/tetris-ui/card';
import { progressBarStyles } from './progress-bar.js';

export const headerStyles = css`
  ${titleBarStyles}
  ${progressBarStyles}

  .header {
    flex-wrap: nowrap;
    min-width: 0;
    min-height: var(--_target);
    border-radius: var(--_radius);
    background: var(--_surface);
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

  button.quiet {
    padding-inline: 6px;
    font-variant-numeric: tabular-nums;
  }

  .count {
    font-size: min(0.85em, 18px);
  }

  .bar {
    height: 4px;
  }
`;
