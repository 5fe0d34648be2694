import { css } from 'lit';

export const highscoresStyles = css`
  .base {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  tetris-top-scores ~ ::part(history) {
    flex: none;
    margin-top: var(--_gap);
  }

  /* Only the list and the chart fill a given height. */
  :host([view='entry']) .base {
    height: auto;
  }
`;
