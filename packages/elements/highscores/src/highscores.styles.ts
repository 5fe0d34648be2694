import { css } from 'lit';

export const highscoresStyles = css`
  .skin {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  tetris-top-scores ~ ::part(history) {
    flex: none;
    margin-top: var(--_gap);
  }

  /* Only the list and the chart fill a given height. */
  :host([view='entry']) .skin {
    height: auto;
  }
`;
