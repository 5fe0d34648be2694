import { css } from 'lit';

/** In a game's card, a layer of class `result-layer` holds the result. */
export const resultLayerStyles = css`
  .card {
    position: relative;
  }

  .result-layer {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    border-radius: inherit;
    padding: 6px;
    background: #06131a99;
    overflow-y: auto;
  }
`;
