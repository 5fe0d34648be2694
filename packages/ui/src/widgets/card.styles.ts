import { css } from 'lit';

export const cardStyles = css`
  :host {
    width: 100%;
    /* Playable beside a long text, and yet no wider than a narrow grid. */
    min-width: min(100%, 22em);
    /* The width to take where the page asks the content, as a float or a table cell does. */
    contain: inline-size;
    contain-intrinsic-width: 38em;
  }

  .skin {
    container-type: inline-size;
  }

  .card {
    margin: auto;
    border: 1px solid var(--_edge);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_surface);
    box-shadow: var(--_shadow);
  }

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
    font-weight: 700;
    letter-spacing: -0.02em;
  }

  @container (width >= 30em) {
    .title::after {
      width: 0.4em;
      height: 0.4em;
      margin-inline-end: 2.4em;
      border-radius: var(--_radius);
      background: #e6007e;
      box-shadow:
        0.6em 0 #f49600,
        1.2em 0 #afca0b,
        1.8em 0 #00acb0,
        2.4em 0 #009fe3;
      content: '';
    }

    [dir='rtl'] .title::after {
      scale: -1 1;
    }
  }

  .menu {
    display: grid;
    gap: var(--_gap);
    width: min(13em, 90%);
  }

  .menu button {
    border-color: color-mix(in srgb, var(--_on-field) 50%, var(--_field));
    border-radius: calc(var(--_radius) * 3);
    padding-inline: 6px;
    background: var(--_field);
    color: var(--_on-field);
    overflow-wrap: anywhere;
  }

  .menu .primary {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 1.2em;
  }
`;
