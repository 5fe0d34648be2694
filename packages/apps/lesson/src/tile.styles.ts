import { css } from 'lit';

/** A box of class `tile` holds text on the coloured card. */
export const tileStyles = css`
  .tile {
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    padding: var(--_tile);
    background: var(--_surface);
    overflow-wrap: anywhere;
  }
`;
