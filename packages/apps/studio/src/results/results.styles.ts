import { css } from 'lit';

export const resultsStyles = css`
  :host {
    gap: 0.8em;
    overflow-wrap: anywhere;
  }

  .title {
    flex: 1 1 16em;
  }

  .commands button {
    flex: auto;
  }

  @container (width < 36em) {
    .commands {
      display: grid;
      flex: 1 1 100%;
      grid-template-columns: 1fr 1fr;
      align-items: stretch;
    }

    .commands button {
      padding-inline: 0.5em;
      font-size: 0.9em;
      overflow-wrap: normal;
    }

    .commands .icon {
      display: none;
    }
  }

  .proof {
    font-size: 0.9em;
  }

  .empty-state + .proof {
    text-align: center;
  }

  .details {
    gap: var(--_gap);
  }

  /* Its size stays the same from pupil to pupil, so that the buttons stay under the pointer. */
  tetris-dialog.answer {
    --_dialog-width: 72em;
    --_answer-height: clamp(36em, 100svh - 13.5em, 42em);
  }

  tetris-dialog.answer::part(dialog) {
    height: 56em;
  }

  .details .bar {
    justify-content: start;
  }

  .steps {
    flex-wrap: nowrap;
    white-space: nowrap;
  }

  .steps button {
    white-space: normal;
  }

  .bot-tasks li {
    max-width: 44em;
  }

  .summary:focus {
    outline: none;
  }

  .summary {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
    align-items: center;
  }

  .facts {
    display: grid;
    grid-template-columns: minmax(0, 7em) minmax(0, 1fr);
    gap: 0.3em 1em;
  }

  .facts:not(:first-child) {
    border-top: 1px solid var(--_line);
    padding-top: var(--_gap);
  }

  .facts dt {
    color: var(--_muted);
  }

  .facts dd {
    grid-column: 2;
  }
`;
