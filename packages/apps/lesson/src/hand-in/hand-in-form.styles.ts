import { css } from 'lit';
import { nameFormStyles } from '@tetris-elements/ui/widgets';
import { workNoticeStyles } from './work-notice.styles.js';

export const handInFormStyles = css`
  ${nameFormStyles}
  ${workNoticeStyles}

  .work {
    margin-top: 0.4em;
  }

  label {
    margin-top: 0.6em;
  }

  .naming button {
    font-size: min(1em, 6vw);
  }

  [role='status'] {
    overflow-wrap: anywhere;
  }
`;
