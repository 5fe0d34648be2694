import { css } from 'lit';

export const storageSwitchStyles = css`
  :host {
    display: block;
  }

  label {
    display: flex;
    align-items: center;
    width: fit-content;
    font-weight: 600;
    cursor: pointer;
  }

  p {
    font-size: 0.9em;
  }
`;
