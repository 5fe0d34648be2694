import { css } from 'lit';

/** The row `.header` of a card, with its `.title` and its `.tools`. */
export const headerStyles = css`
  .header,
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }

  .tools {
    justify-content: end;
    margin-inline-start: auto;
  }

  .title {
    display: flex;
    gap: 0.45em;
    align-items: center;
    font-size: min(1.45em, 7.5cqi);
    font-weight: 800;
    letter-spacing: -0.02em;
  }

  @container (width >= 30em) {
    .title::after {
      width: 0.42em;
      height: 0.42em;
      margin: 0.46em 0 0;
      margin-inline-end: 1.4em;
      border-radius: min(var(--_radius), 20%);
      background: #e6007e;
      box-shadow:
        0.46em 0 #f49600,
        0.46em -0.46em #afca0b,
        0.92em -0.46em #00acb0,
        0.92em 0 #009fe3;
      content: '';
    }

    [dir='rtl'] .title::after {
      scale: -1 1;
    }
  }
`;

/** The styles that `menu` needs. */
export const menuStyles = css`
  .menu {
    display: grid;
    gap: min(var(--_gap), 5cqi);
    width: min(13em, 94%);
  }

  .menu button {
    flex-wrap: wrap;
    row-gap: 0;
    border-color: color-mix(in srgb, var(--_on-field) 50%, var(--_field));
    border-radius: calc(var(--_radius) * 3);
    padding-inline: min(6px, 3cqi);
    background: var(--_field);
    color: var(--_on-field);
    overflow-wrap: anywhere;
  }

  .menu kbd {
    border: 1px solid;
    border-radius: calc(var(--_radius) / 3);
    padding-inline: 0.35em;
    font: inherit;
    font-size: 0.75em;
  }

  @media (hover: none) and (pointer: coarse) {
    .menu kbd {
      display: none;
    }
  }

  .menu .primary {
    border-color: transparent;
    border-bottom: 0.22em solid #0004;
    padding-block: min(0.55em, 2cqi);
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 1.2em;
    font-weight: 800;
  }
`;

export const cardStyles = css`
  :host {
    width: 100%;
    /* The card stays playable beside a long text, and still fits a narrow grid. */
    min-width: min(100%, 22em);
    /* This width applies where the page sizes the element by its content, as a float or a table cell does. */
    contain: inline-size;
    contain-intrinsic-width: 38em;
  }

  .base {
    container-type: inline-size;
  }

  /* Sizes are in ems, which say nothing about a font's width. So the letters of a very wide font are drawn smaller.
     The condition holds if the font's digits are at least 0.66em wide, whatever the container's width.
     Chrome and Edge have font-size-adjust from version 127. */
  @container (width >= calc((0.66em - 1ch) * 10000)) {
    .base > * {
      --_font-adjust: ch-width 0.66;
      font-size-adjust: var(--_font-adjust);
    }
  }

  .card {
    margin: auto;
    border: 1px solid var(--_edge);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_surface);
    box-shadow: var(--_shadow);
  }

  ${headerStyles}
  ${menuStyles}
`;
