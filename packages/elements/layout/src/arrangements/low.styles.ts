import { css } from 'lit';

/** On a phone on its side, the field has the window's whole height, and the buttons have a column of their own. */
export const lowStyles = css`
  @media (height < 34em) {
    .standard {
      --_largest-text: min(5svh, 3vw);
    }

    @container page (width >= 33em) and (width >= 462px) {
      .standard {
        --_side: clamp(5.2 * var(--_em), 100cqi - 36 * var(--_em), 8 * var(--_em));
        --_foot: clamp(16 * var(--_em), 100cqi - 32 * var(--_em), 19 * var(--_em));
        --_beside: calc(var(--_side) + var(--_foot) + 2 * var(--_gap));
        --_above: 0px;
        --_figure: 1.1em;
        --_pad-button: clamp(44px, 15svh, 60px);
        grid-template:
          'stage header header' auto
          'stage next score' 1fr
          'stage next note' auto
          'stage hold foot' auto
          / minmax(0, auto) var(--_side) var(--_foot);
      }

      .standard:not(.with-setup) .panels,
      .standard.with-hold:not(.with-setup) .panels {
        display: contents;
      }

      .standard:not(.with-hold) [name='next'] {
        grid-row-end: -1;
      }

      .standard.with-header .stage {
        margin-top: 0;
      }

      [name='note'] {
        font-size: 12px;
      }
    }

    @container (width >= 41em) {
      .standard.with-hold:not(.with-setup) {
        --_left: 7em;
        --_pad-button: clamp(44px, 19svh, 80px);
        --_beside: calc(var(--_left) + var(--_side) + var(--_foot) + 3 * var(--_gap));
        grid-template:
          'hold stage header header' var(--_header)
          'hold stage next stats' auto
          'score stage next stats' 1fr
          'score stage next note' auto
          'score stage next foot' auto
          / var(--_left) minmax(0, auto) var(--_side) var(--_foot);
      }

      .standard.with-hold:not(.with-setup) [name='hold'] {
        --_place: 13svh;
      }

      .standard.with-header:not(.with-setup) [name='hold'] {
        margin-top: 0;
      }

      .standard.with-hold:not(.with-note, .with-opponent) [name='stats'] {
        display: grid;
      }
    }
  }
`;
