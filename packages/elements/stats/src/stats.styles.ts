import { css } from 'lit';

export const hostStyles = css`
  :host {
    min-width: 80px;
  }

  /* The width to take where the page asks the content, as a flex row does. */
  .stats {
    align-content: center;
    contain-intrinsic-width: 18em;
  }

  .compact {
    contain-intrinsic-width: 6em;
  }
`;
