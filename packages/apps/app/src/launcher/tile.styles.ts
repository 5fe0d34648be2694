import { css } from 'lit';
import { blockStyles } from '@tetris-elements/tetris-ui/blocks';

export const tileStyles = css`
  ${blockStyles}

  /* These ems are the page's, so that the page can reserve the space. */
  :host {
    display: block;
    max-width: 13em;
    height: 10em;
    margin: auto;
    container-type: size;
  }

  .base {
    height: 100%;
  }

  button {
    flex-direction: column;
    gap: 0;
    justify-content: end;
    width: 100%;
    min-width: 0;
    height: 100%;
    border-radius: calc(var(--_radius) * 1.4);
    padding: 0;
    background: var(--_field);
    box-shadow: var(--_shadow);
    vertical-align: top;
    overflow: hidden;
  }

  /* A narrow icon shows only the middle of the picture. */
  .blocks {
    --_cell: max(100cqi / 11, 11cqb);
    flex: none;
    grid-template: repeat(5, var(--_cell)) / repeat(11, var(--_cell));
    margin-bottom: 1px;
  }

  .T {
    translate: 0 -15%;
    transition: translate 0.25s ease-in;
  }

  button:is(:hover, :focus-visible) .T {
    translate: 0 calc(3 * var(--_cell));
  }

  .label {
    display: flex;
    flex: none;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    width: 100%;
    min-height: 26cqb;
    padding: 0.2em 0.4em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: clamp(min(12px, 18cqi), 9.5cqi, 1.1em);
    font-weight: 800;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .icon {
    width: 1em;
    height: 1em;
    fill: currentColor;
  }

  @container (width < 110px) {
    .icon {
      display: none;
    }
  }
`;
