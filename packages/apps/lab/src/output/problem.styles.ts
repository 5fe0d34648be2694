import { css } from 'lit';

export const problemStyles = css`
  .problem {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
    justify-items: start;
    border-inline-start: 3px solid var(--_danger);
    padding-block: 0.1em;
    padding-inline-start: 0.7em;
    overflow-wrap: anywhere;
  }

  button {
    font-size: 0.9em;
  }
`;
