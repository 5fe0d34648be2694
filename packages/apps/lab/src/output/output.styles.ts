import { css } from 'lit';

export const outputStyles = css`
  .output {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
    min-width: 0;
  }

  pre {
    max-height: 13em;
    margin: 0;
    border: 1px solid var(--_edge);
    border-radius: calc(var(--_radius) / 2);
    padding: 0.5em 0.7em;
    overflow: auto;
    background: var(--_field);
    color: var(--_on-field);
    color-scheme: dark;
  }
`;
