import { css } from 'lit';

export const highscoresStyles = css`
  .base {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .outbox {
    flex: none;
    padding-inline: 6px;
    font-size: 0.82em;
  }

  .outbox p {
    margin-bottom: 0.3em;
  }

  .outbox .failure {
    color: var(--_danger);
  }

  .outbox button {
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
