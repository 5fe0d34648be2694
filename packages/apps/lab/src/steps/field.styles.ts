import { css } from 'lit';

export const fieldStyles = css`
  .field {
    position: relative;
    aspect-ratio: 1 / 2;
    outline: 1px solid var(--_edge);
    background:
      linear-gradient(90deg, var(--_field) 4%, #0000 0 96%, var(--_field) 0) 0 0 / 10% 5%,
      linear-gradient(var(--_field) 4%, var(--_grid) 0 96%, var(--_field) 0) 0 0 / 10% 5%;
    forced-color-adjust: none;
    contain: strict;
  }

  .field .blocks {
    position: absolute;
    inset: 0;
    grid-template: repeat(20, 1fr) / repeat(10, 1fr);
  }

  .behind {
    opacity: 0.62;
  }

  .placed {
    animation: fall 0.2s ease-in;
  }

  .placed i {
    outline: 1.5px solid var(--_on-field);
    outline-offset: -1px;
  }

  .field .outlined i {
    border: 1px dashed var(--_on-field);
    background: none;
  }

  .full-row {
    border-block: 1px solid var(--_on-field);
    background: #fff4;
  }

  .piece-row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
    min-width: 2.7em;
    min-height: 1.7em;
    border-radius: calc(var(--_radius) / 2);
    padding: 0.35em;
    background: var(--_field);
    forced-color-adjust: none;
  }

  .piece-row .blocks {
    grid-auto-columns: 0.5em;
    grid-auto-rows: 0.5em;
    place-content: center;
    width: 2em;
    height: 1em;
  }

  @keyframes fall {
    from {
      translate: 0 var(--_fall);
    }
  }
`;
