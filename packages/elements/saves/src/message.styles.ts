import { css } from 'lit';

export const messageStyles = css`
  .message {
    padding-block: 0.4em;
    color: var(--_highlight);
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .message.failure {
    color: var(--_danger);
  }
`;
