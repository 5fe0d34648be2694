import { css } from 'lit';

/**
 * Each mode has one of the college's colours, which fades into another across the card. No text lies on those, only
 * on tiles, so any colour will do. A page's own surface or accent takes their place.
 */
export const colorStyles = css`
  .marathon {
    --_hue: #009fe3;
    --_fade: #00acb0;
  }

  .sprint {
    --_hue: #e6007e;
    --_fade: #f49600;
  }

  .ultra {
    --_hue: #f49600;
    --_fade: #e6007e;
  }

  .relaxed {
    --_hue: #afca0b;
    --_fade: #00acb0;
  }

  .dig {
    --_hue: #00acb0;
    --_fade: #afca0b;
  }

  .versus {
    --_hue: #e94d3d;
    --_fade: #e6007e;
  }

  .card {
    --_page-color: var(--tetris-surface, var(--tetris-accent));
    --_veil: color-mix(in srgb, var(--_surface) var(--_dimming, 0%), #0000);
    background:
      linear-gradient(var(--_veil) 0 0),
      linear-gradient(160deg, var(--_page-color, var(--_hue)) 35%, var(--_page-color, var(--_fade))),
      var(--_surface);
  }

  [data-theme='dark'] {
    --_dimming: 70%;
  }

  [data-theme='retro'] {
    --_dimming: 45%;
  }

  [data-theme='contrast'] {
    --_dimming: 100%;
  }

  .header {
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .title,
  ::slotted([slot='logo']) {
    margin-inline-start: min(0.6em, 2.5cqi);
  }

  /* A focus ring is made to stand out against the surface, so it brings some along. */
  tetris-board:focus-visible,
  tetris-controls::part(button):focus-visible,
  .options input:focus-visible {
    box-shadow: 0 0 0 6px var(--_surface);
  }
`;
