import { css } from 'lit';
import { headerStyles } from '@tetris-elements/ui/widgets';

/** The row with the title and the toolbar, as a panel on the coloured card. */
export const titleBarStyles = css`
  ${headerStyles}

  .header {
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .title,
  ::slotted([slot='logo']) {
    margin-inline-start: min(0.6em, 2.5cqi);
  }
`;
