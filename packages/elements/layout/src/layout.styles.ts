import { css } from 'lit';
import { modeColorStyles } from '@tetris-elements/tetris-ui/card';
import { baseStyles } from '@tetris-elements/ui/theme';
import { cardStyles, resultLayerStyles } from '@tetris-elements/ui/widgets';
import { lowStyles } from './arrangements/low.styles.js';
import { narrowStyles } from './arrangements/narrow.styles.js';
import { opponentStyles } from './arrangements/opponent.styles.js';
import { sidebarStyles } from './arrangements/sidebar.styles.js';
import { wideStyles } from './arrangements/wide.styles.js';
import { withTextStyles } from './arrangements/with-text.styles.js';
import { overlaysStyles } from './overlays.styles.js';

/** The look that every arrangement shares. */
const commonStyles = css`
  /* The container "page" measures in the page's ems, and the base box in ems that grow with the player's scale. */
  :host {
    container: page / inline-size;
    font-size: calc(1em / var(--_outer-scale, 1));
  }

  /* A round's start scrolls the layout and the field into view. */
  :host,
  [name='board']::slotted(*) {
    scroll-margin-top: var(--tetris-page-bar);
  }

  .base {
    --_outer-scale: 1;
  }

  /* No text lies on the mode's colours, only on panels. A page's own surface or accent replaces them. */
  .card {
    --_page-color: var(--tetris-surface, var(--tetris-accent));
    --_dimmer: color-mix(in srgb, var(--_surface) var(--_dimming, 0%), #0000);
    background:
      linear-gradient(var(--_dimmer) 0 0),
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

  /* A swipe that misses the field must not scroll Pause out of view. */
  .playing {
    touch-action: pinch-zoom;
  }

  /* The parts read these properties, as no selector reaches into a slotted element. */
  .content {
    /* A focus ring is made to stand out against the surface, so it gets some of that behind it. */
    --_focus-backing: 0 0 0 6px var(--_surface);
    --_pause-note: none;
    --_restart-button: none;
    --_pad-edge: 4px solid color-mix(in srgb, var(--_on-button) 30%, var(--_edge));
    --_start-edge: 3px solid var(--_surface);
    --_panel-display: grid;
    --_panel-align: center;
    display: contents;
  }

  /* Each slot is a cell of the grid, and its child fills it. */
  :where(.content slot) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  [name='header']::slotted(*) {
    align-content: center;
    min-height: var(--_header);
    margin: 0;
    border-radius: var(--_radius);
    padding-inline: min(0.75em, 12px);
    background: var(--_surface);
  }

  .stage {
    display: grid;
  }

  .stage > * {
    grid-area: 1 / 1;
  }

  [name='overlay'] {
    z-index: 1;
  }

  [name=''] {
    display: block;
    grid-area: -1 / 1 / auto / -1;
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    padding: min(0.6em, 10px) min(0.75em, 12px);
    background: var(--_surface);
    overflow-wrap: anywhere;
    contain: inline-size;
  }
`;

/** Each arrangement overrides those before it. */
export const layoutStyles = [
  baseStyles,
  cardStyles,
  resultLayerStyles,
  modeColorStyles,
  overlaysStyles,
  commonStyles,
  narrowStyles,
  wideStyles,
  lowStyles,
  opponentStyles,
  sidebarStyles,
  withTextStyles,
];
