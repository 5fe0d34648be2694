import { css } from 'lit';

export const saveButtonStyles = css`
  .saving {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--_gap);
    align-items: center;
  }

  .message {
    padding-block: 0.4em;
    color: var(--_highlight);
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .message.failure {
    color: var(--_danger);
  }

  .floating [role='status'] {
    position: absolute;
    inset-inline-end: 0;
    top: 100%;
    z-index: 3;
    display: flex;
    justify-content: end;
    width: 0;
    pointer-events: none;
  }

  .floating .message {
    flex: none;
    width: max-content;
    max-width: min(17em, 90vw);
    border: 2px solid;
    border-radius: var(--_radius);
    padding-inline: 0.8em;
    background: var(--_surface);
    box-shadow: 0 0.3em 1em #0004;
    font-size: 0.9em;
  }
`;
