import { css } from 'lit';

export const warningStyles = css`
  p {
    width: fit-content;
    margin: 0 auto 4px;
    border: 2px solid var(--_danger);
    border-radius: var(--_radius);
    padding: 0.2em 0.75em;
    background: var(--_surface);
    color: var(--_text);
    font-size: clamp(0.75em, 2.4svh, 0.9em);
    line-height: 1.25;
  }

  .preview,
  .review {
    border-color: var(--_highlight);
  }
`;
