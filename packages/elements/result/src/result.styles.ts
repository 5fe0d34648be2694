import { css } from 'lit';
import { statsStyles } from '@tetris-elements/tetris-ui/stats';

export const resultStyles = css`
  ${statsStyles}

  [slot='details'] {
    display: contents;
  }

  .stats {
    flex: var(--_detail-flex);
  }

  .unranked {
    margin-top: var(--_space);
    text-align: center;
  }
`;
