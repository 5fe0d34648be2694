import { css } from 'lit';

/** A `layer` covers a whole field of ten by twenty cells, and a `Sprite` moves on it. */
export const layerStyles = css`
  .layer {
    position: absolute;
    inset: 0;
    grid-template: repeat(20, 1fr) / repeat(10, 1fr);
  }

  .sprite {
    position: absolute;
    top: 0;
    left: 0;
    grid-template: repeat(4, 1fr) / repeat(4, 1fr);
    width: 40%;
    height: 20%;
    contain: strict;
    will-change: transform;
  }
`;
