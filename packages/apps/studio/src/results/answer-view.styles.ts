import { css } from 'lit';

export const answerViewStyles = css`
  :host {
    gap: var(--_gap);
  }

  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--_line);
  }

  [role='tab'] {
    border: 0;
    border-bottom: 3px solid transparent;
    border-radius: 0;
    padding-inline: 0.7em;
    background: none;
    color: var(--_muted);
  }

  [role='tab'][aria-selected='true'] {
    border-color: var(--_accent);
    color: inherit;
  }

  @media (forced-colors: active) {
    [role='tab'][aria-selected='false'] {
      border-color: Canvas;
    }
  }

  pre {
    margin: 0;
    white-space: pre-wrap;
  }
`;
