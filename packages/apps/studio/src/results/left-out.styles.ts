import { css } from 'lit';

export const leftOutStyles = css`
  .left-out {
    gap: 0.3em;
    border-inline-start: 4px solid var(--_danger);
    padding-block: 0.7em;
  }

  .left-out ul {
    gap: 0.2em;
    max-height: 9.5em;
    overflow: auto;
  }

  .left-out bdi {
    margin-inline-end: 0.4em;
    font-weight: 600;
  }
`;
