import { css } from 'lit';
import { nameFormStyles } from '@tetris-elements/ui/widgets';

export const handInFormStyles = css`
  ${nameFormStyles}

  tetris-lesson-work-notice {
    margin-top: 0.4em;
  }

  label {
    margin-top: 0.6em;
  }

  button {
    font-size: min(1em, 6vw);
  }

  [role='status'] {
    overflow-wrap: anywhere;
  }
`;
