import { css } from 'lit';
import { fittedFont } from '@tetris-elements/ui/widgets';

/** On a tablet or a desktop, the field has the whole height under the header, and all else stands beside it. */
export const wideStyles = css`
  @container page (width >= 33em) and (width >= 462px) {
    .standard {
      --_padding: min(var(--_em), 2svh);
      --_beside: calc(16 * var(--_em) + var(--_gap));
      --_above: calc(var(--_header) + var(--_gap) + 0.5 * var(--_em));
      --_side: min(16em, 100cqi - 10 * var(--_cell) - 2 * var(--_padding) - var(--_gap) - 12px);
      --_pad-button: min(3.8em, 8svh);
      --_figure: clamp(1.2em, 3svh, 1.7em);
      grid-template:
        'header header' auto
        'stage side' 1fr
        'stage note' auto
        'stage foot' auto
        'footer footer' auto
        / minmax(0, auto) var(--_side);
      width: fit-content;
      max-width: 100%;
    }

    /* Start is the last button, and stays in view under a page's heading. */
    @media (height >= 34em) {
      .standard.with-start-button {
        --_spare: clamp(16px, 100svh - 560px, 96px);
      }
    }

    /* The next pieces are stacked along the field. */
    .standard.with-hold:not(.with-setup) .panels {
      display: grid;
      grid-template: 'next hold' auto 'next score' 1fr 'stats stats' auto / 2fr 3fr;
      column-gap: var(--_gap);
    }

    [name='note'] {
      font-size: ${fittedFont('2.2svh', '0.85em')};
    }

    @media (height >= 37em) {
      .standard:not(.with-note, .with-header.with-start-button) [name='stats'] {
        display: grid;
      }
    }

    @media (height >= 44em) {
      .standard [name='stats'] {
        display: grid;
      }
    }
  }

  /* There are three columns, as in other Tetris games. Hold is on the left, and the next pieces on the right. */
  @media (height >= 34em) {
    /* These ems grow with the player's scale, as the columns must. */
    @container (width >= 41em) {
      .standard.with-hold:not(.with-setup) {
        --_left: clamp(7em, 17cqi, var(--_widest-left, 8em));
        --_side: 16em;
        --_figure-width: 100%;
        --_beside: calc(var(--_left) + var(--_side) + 2 * var(--_gap));
        grid-template:
          'header header header' auto
          'hold stage next' auto
          'score stage next' 1fr
          'score stage stats' auto
          'score stage note' auto
          'score stage foot' auto
          / var(--_left) minmax(0, auto) var(--_side);
      }

      .standard.with-hold:not(.with-setup) .panels {
        display: contents;
      }

      .standard.with-hold:not(.with-setup) [name='hold'] {
        --_place: min(5.5em, 12svh);
      }
    }

    /* Each caption stays above its value, however low the window is. */
    @container page (width >= 41em) {
      .standard.with-hold:not(.with-setup) [name='score'] {
        --_figure-display: grid;
        --_value-align: center;
      }
    }
  }
`;
