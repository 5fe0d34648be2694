import { css } from 'lit';
import { sectionStyles } from './section.styles.js';

export const matchStyles = css`
  ${sectionStyles}

  :host {
    gap: 0.6em;
  }

  .bar .field {
    grid-auto-flow: column;
    gap: 0.6em;
    align-items: center;
  }

  tetris-app {
    justify-self: center;
    width: 100%;
  }

  tetris-app::part(card) {
    margin-inline: auto;
  }
`;
