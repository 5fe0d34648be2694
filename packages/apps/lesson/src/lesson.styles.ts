import { css } from 'lit';
import { skinStyles } from '@tetris-elements/ui/theme';
import { cardStyles } from '@tetris-elements/ui/widgets';

export const lessonStyles = css`
  ${skinStyles}
  ${cardStyles}

  :host {
    container: page / inline-size;
    contain-intrinsic-width: 46em;
  }

  ::slotted(tetris-task) {
    display: inline;
  }

  :host(:fullscreen) {
    overflow-y: auto;
  }

  :host(:fullscreen) .skin {
    display: grid;
    align-content: center;
    min-height: 100dvh;
    background: var(--_panel);
  }
`;
