import { css } from 'lit';
import { messageStyles } from './message.styles.js';

export const saveButtonStyles = css`
  ${messageStyles}

  .saving {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--_gap);
    align-items: center;
  }

  /* The message floats beside the button and covers nothing below it. With a static anchor it is beside the whole toolbar. */
  .floating {
    position: var(--_message-anchor, relative);
  }

  .floating [role='status'] {
    position: absolute;
    inset-inline-end: 100%;
    bottom: 0;
    z-index: 3;
    display: flex;
    align-items: center;
    justify-content: end;
    width: 0;
    min-height: 100%;
    pointer-events: none;
  }

  .floating .message {
    flex: none;
    width: max-content;
    max-width: min(32em, 100vw - 16px);
    border: 2px solid;
    border-radius: var(--_radius);
    padding: 0.15em 0.6em;
    background: var(--_surface);
    box-shadow: 0 0.3em 1em #0004;
    font-size: 0.9em;
  }

  .floating .failure {
    font-size: min(0.9em, 3.6vw);
    line-height: 1.2;
  }
`;
