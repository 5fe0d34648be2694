import { css } from 'lit';

/** The bar has one notch for each row. Its light edge sets it apart from a red block and from any field. */
export const meterStyles = css`
  .meter {
    position: absolute;
    bottom: 0;
    left: 0;
    width: max(4px, 2.4%);
    height: calc(var(--_rows) * 5%);
    background: linear-gradient(#fff 1px, #ff2d2d 0) 0 0 / 100% calc(100% / var(--_rows));
    box-shadow:
      1px 0 #fff,
      0 0 10px 2px #ff2d2dcc;
    forced-color-adjust: none;
  }
`;
