import { css } from 'lit';

export const soundStyles = css`
  :host {
    width: fit-content;
  }

  button {
    display: flex;
  }
`;
