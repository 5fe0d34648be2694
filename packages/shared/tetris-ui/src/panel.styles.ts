import { css } from 'lit';

/** Inside `<tetris-layout>`, a part beside the field fills the height that it gets, and centres its text. */
export const panelStyles = css`
  :host,
  .base {
    display: var(--_panel-display, block);
    grid-template-columns: minmax(0, 1fr);
  }

  .panel {
    text-align: var(--_panel-align, start);
  }
`;
