import { css } from 'lit';

export const rerunStyles = css`
  .rerun,
  [role='status'],
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    align-content: start;
  }

  .comparison {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8em, 1fr));
    gap: 0.4em;
  }

  .panel {
    padding: 0.5em;
  }

  .field {
    justify-self: center;
    width: 5em;
  }
`;
