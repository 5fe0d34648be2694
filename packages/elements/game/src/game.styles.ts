import { css } from 'lit';

export const gameStyles = css`
  :host(:not([hidden])) {
    display: block;
  }
`;
