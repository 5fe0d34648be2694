import { css } from 'lit';

export const platformWarningStyles = css`
  .platform-warning {
    max-width: 46em;
    margin: 0 auto 0.5em;
    border: 2px solid var(--_danger);
    border-radius: var(--_radius);
    padding: 0.5em 0.75em;
    background: var(--_surface);
    color: var(--_text);
    font-size: 0.9em;
  }
`;
