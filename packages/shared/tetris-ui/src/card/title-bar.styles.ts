import { css } from 'lit';
import { headerStyles } from '@tetris-elements/ui/widgets';

/** The row with the title and the toolbar, in the slot `header` of a layout. */
export const titleBarStyles = css`
  ${headerStyles}

  .header {
    padding: 0;
    container-type: inline-size;
  }

  .title,
  ::slotted([slot='logo']) {
    margin-inline-start: min(0.6em, 2.5cqi);
  }
`;
