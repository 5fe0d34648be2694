import { css } from 'lit';
import { dialogStyles } from '@tetris-elements/tetris-ui/card';
import { unseenStyles } from '@tetris-elements/ui/theme';
import { tileStyles } from './tile.styles.js';

export const viewStyles = css`
  ${dialogStyles}
  ${tileStyles}
  ${unseenStyles}

  /* The card leaves room for the warning and its margin, so that both fit the window. */
  tetris-lesson-platform-warning + * {
    --_notice: calc(var(--_warning-height, 0px) + 4px);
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
