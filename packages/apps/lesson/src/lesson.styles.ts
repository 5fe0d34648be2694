import { css } from 'lit';
import { baseStyles } from '@tetris-elements/ui/theme';
import { cardStyles } from '@tetris-elements/ui/widgets';

export const lessonStyles = css`
  ${baseStyles}
  ${cardStyles}

  :host {
    contain-intrinsic-width: 46em;
  }

  /* If the host had this name, Safari would not find it from the shadow roots further inside. */
  .page {
    container: page / inline-size;
  }

  ::slotted(tetris-task) {
    display: inline;
  }

  :host(:fullscreen) {
    overflow-y: auto;
  }

  :host(:fullscreen) .base {
    --tetris-page-bar: 0px;
    display: grid;
    align-content: center;
    min-height: 100dvh;
    background: var(--_panel);
  }
`;
