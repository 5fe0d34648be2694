import { css } from 'lit';

export const hostStyles = css`
  :host {
    min-width: 80px;
  }

  /* This width applies where the page sizes the element by its content, as a flex row does. */
  .stats {
    align-content: center;
    contain-intrinsic-width: 18em;
  }

  .compact {
    contain-intrinsic-width: 6em;
  }
`;
