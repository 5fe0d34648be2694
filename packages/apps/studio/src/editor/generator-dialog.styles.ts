import { css } from 'lit';

export const generatorDialogStyles = css`
  button {
    flex-wrap: wrap;
    gap: 0.2em;
    justify-content: space-between;
    padding: 0.9em 1em;
  }

  button span {
    font-size: 0.88em;
    font-weight: 400;
  }
`;
