import { css } from 'lit';
import { fittedFont } from '@tetris-elements/ui/widgets';

/** Two columns: the field, and all else beside it. */
export const wideStyles = css`
  @container page (width >= 33em) and (width >= 462px) {
    .card {
      --_padding: min(var(--_u), 2svh);
      --_beside: calc(16 * var(--_u) + var(--_gap));
      --_above: calc(var(--_target) + var(--_gap) + 0.5 * var(--_u));
      --_side: min(16em, 100cqi - 10 * var(--_cell) - 2 * var(--_padding) - var(--_gap) - 12px);
      --_pad-button: min(3.8em, 8svh);
      --_figure: clamp(1.2em, 3svh, 1.7em);
      display: grid;
      grid-template:
        'header header' auto
        'stage side' 1fr
        'stage intro' auto
        'stage foot' auto
        'notice notice' auto
        / minmax(0, auto) var(--_side);
      width: fit-content;
      max-width: 100%;
    }

    /* The next pieces are stacked along the field. */
    .holding:not(.resting) .panels {
      display: grid;
      grid-template: 'next hold' auto 'next score' 1fr 'stats stats' auto / 2fr 3fr;
      column-gap: var(--_gap);
    }

    .intro {
      font-size: ${fittedFont('2.2svh', '0.85em')};
    }

    .resting {
      --_above: calc(var(--_target) + 2 * var(--_gap) + 2.7 * var(--_u));
    }

    @media (height >= 37em) {
      .stats {
        display: grid;
      }
    }
  }
`;
