import { css } from 'lit';

export const storageSwitchStyles = css`
  :host {
    display: block;
  }

  label {
    font-weight: 600;
  }

  p {
    font-size: 0.9em;
  }
`;
