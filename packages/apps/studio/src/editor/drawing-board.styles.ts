import { css } from 'lit';

export const drawingBoardStyles = css`
  :host {
    border-radius: calc(var(--_radius) / 2);
    padding: 4px;
    background: var(--_field);
  }

  [role='grid'] {
    /* A finger draws here instead of scrolling. */
    touch-action: none;
  }

  [role='row'] {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
  }

  [role='gridcell'] {
    display: grid;
    place-content: stretch;
    place-items: stretch;
    min-width: 0;
    min-height: 0;
    aspect-ratio: 1;
    border: 0;
    border-radius: 0;
    padding: 0;
    background: color-mix(in srgb, var(--_on-field) 6%, var(--_grid));
    box-shadow: inset 0 0 0 1px var(--_field);
    cursor: crosshair;
    touch-action: none;
  }

  [role='gridcell']:focus-visible:not([role='application']) {
    z-index: 1;
    outline-color: var(--_on-field);
    outline-offset: -2px;
  }

  .full i {
    --_color: var(--_color-z);
  }
`;
