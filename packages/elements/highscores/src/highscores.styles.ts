import { css } from 'lit';

export const highscoresStyles = css`
  .base {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .outbox {
    flex: none;
    font-size: 0.82em;
  }

  /* Without a note it takes no room, and not even the gap before it. */
  .outbox:not(:has(p)) {
    position: absolute;
  }

  .outbox .failure {
    color: var(--_danger);
  }

  .outbox button {
    width: 100%;
    margin-block: 0.3em;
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
