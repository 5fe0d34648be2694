import { css } from 'lit';

export const highscoresStyles = css`
  .base {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .unsent {
    flex: none;
    padding-inline: 6px;
    font-size: 0.82em;
  }

  .unsent p {
    margin-bottom: 0.3em;
  }

  .unsent .failure {
    color: var(--_danger);
  }

  .unsent button {
    width: 100%;
    margin-bottom: 0.3em;
    outline-offset: -3px !important;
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
