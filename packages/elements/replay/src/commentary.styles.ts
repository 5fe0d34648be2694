import { css } from 'lit';
import { unseenStyles } from '@tetris-elements/ui/theme';

export const commentaryStyles = css`
  ${unseenStyles}

  /* The legend and the note share one place of a steady height, so that stepping moves no button. */
  .commentary {
    display: grid;
    align-items: center;
    min-height: 3.9em;
    color: var(--_muted);
    font-size: min(0.82em, 5cqi);
    font-variant-numeric: tabular-nums;
  }

  .commentary > * {
    grid-area: 1 / 1;
  }

  .noting .legend {
    visibility: hidden;
  }

  .legend,
  .note > p,
  .advice {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1em;
    align-items: center;
    justify-content: center;
  }

  .advice {
    color: var(--_text);
    font-weight: 600;
  }

  .advice [dir] {
    display: flex;
    gap: 3px;
    align-items: center;
  }

  kbd {
    display: flex;
    border: 1px solid var(--_muted);
    border-radius: calc(var(--_radius) / 2);
    padding: 0.15em 0.25em;
    font: inherit;
  }

  .target {
    width: 4.75em;
    height: 1.9em;
    margin-left: 0.5em;
    background: var(--_field);
    /* Or a piece at the wall would melt into a light page. */
    outline: 2px solid var(--_field);
    fill: var(--_grid);
  }

  .target rect {
    fill: var(--_on-field);
    stroke: var(--_field);
    stroke-width: 0.12;
  }

  @media (forced-colors: active) {
    .target {
      outline: 1px solid;
      background: none;
      fill: none;
    }

    .target rect {
      fill: CanvasText;
    }
  }
`;
