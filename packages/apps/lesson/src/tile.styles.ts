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

/** For a box that scrolls. A shadow lies on each edge that hides more text. */
export const scrollShadows = css`
  background:
    linear-gradient(var(--_surface) 0 0) top / 100% 0.9em no-repeat local,
    linear-gradient(var(--_surface) 0 0) bottom / 100% 0.9em no-repeat local,
    radial-gradient(farthest-side at top, var(--_highlight), #0000) left 0 top 2px / 100% 0.5em no-repeat,
    radial-gradient(farthest-side at bottom, var(--_highlight), #0000) left 0 bottom 2px / 100% 0.5em
      no-repeat;
`;
