import { css } from 'lit';

/** A phone on its side: the field has the window's whole height, and the buttons a column of their own. */
export const lowStyles = css`
  @media (height < 34em) {
    @container page (width >= 33em) and (width >= 462px) {
      .card {
        --_side: clamp(5.2 * var(--_u), 100cqi - 36 * var(--_u), 8 * var(--_u));
        --_foot: clamp(16 * var(--_u), 100cqi - 32 * var(--_u), 19 * var(--_u));
        --_beside: calc(var(--_side) + var(--_foot) + 2 * var(--_gap));
        --_above: 0px;
        --_figure: 1.1em;
        --_pad-button: clamp(44px, 15svh, 60px);
        grid-template:
          'stage header header' auto
          'stage next score' 1fr
          'stage next intro' auto
          'stage hold foot' auto
          / minmax(0, auto) var(--_side) var(--_foot);
      }

      .card:not(.resting) .panels {
        display: contents;
      }

      .card:not(.holding) .next {
        grid-row-end: -1;
      }

      .stage {
        margin-top: 0;
      }

      .intro {
        font-size: 12px;
      }

      .resting {
        --_side: clamp(7.4 * var(--_u), 100cqi - 34 * var(--_u), 14 * var(--_u));
        --_foot: clamp(15.5 * var(--_u), 42cqi, 20 * var(--_u));
        grid-template-areas: 'stage header header' 'stage side foot' 'stage notice notice';
        grid-template-rows: auto 1fr auto;
      }
    }

    @container (width >= 41em) {
      .holding:not(.resting) {
        --_wing: 7em;
        --_pad-button: clamp(44px, 19svh, 80px);
        --_beside: calc(var(--_wing) + var(--_side) + var(--_foot) + 3 * var(--_gap));
        grid-template:
          'hold stage header header' var(--_target)
          'hold stage next stats' auto
          'score stage next stats' 1fr
          'score stage next intro' auto
          'score stage next foot' auto
          / var(--_wing) minmax(0, auto) var(--_side) var(--_foot);
      }

      .holding:not(.resting) .hold {
        --_place: 13svh;
        margin-top: 0;
      }

      .holding:not(.with-intro) .stats {
        display: grid;
      }
    }
  }
`;
