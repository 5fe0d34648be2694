import { css } from 'lit';

/** In a match, where room is short, the opponent's field replaces the figures, which don't decide a match. */
export const opponentStyles = css`
  .with-opponent {
    --_opponent: min(
      10 * var(--_cell) + 10px,
      100cqi - 10 * var(--_cell) - var(--_beside) - 2 * var(--_padding) - 2px
    );
  }

  [name='opponent'] {
    flex: 30 0 0;
    grid-area: score;
    min-height: 116px;
    contain: size;
  }

  [name='opponent']::slotted(*) {
    max-width: none;
  }

  .with-opponent [name='score'] {
    display: none;
  }

  .with-opponent.with-hold [name='next'] {
    --_place: min(1.9em, 4.4svh);
    flex-grow: 1;
  }

  @container page (width >= 33em) and (width >= 462px) {
    @media (height >= 34em) {
      .with-opponent:not(.with-hold) .panels {
        display: grid;
        grid-template: 'next score' 1fr 'stats stats' auto / 1fr 2fr;
        column-gap: var(--_gap);
      }
    }

    /* An upright tablet has the height for a field as wide as the column. */
    @media (height >= 54em) and (orientation: portrait) {
      .with-opponent:not(.with-hold) .panels {
        grid-template: 'next' auto 'score' 1fr 'stats' auto / 1fr;
      }
    }

    /* One next piece needs little height, so it changes places with the opponent. */
    @media (height < 34em) {
      .with-opponent:not(.with-hold) {
        --_side: clamp(5.2 * var(--_em), 100cqi - 50svh - 19 * var(--_em), 40svh);
        --_foot: clamp(16 * var(--_em), 100cqi - 90svh - 3 * var(--_em), 19 * var(--_em));
      }

      .with-opponent:not(.with-hold) [name='opponent'] {
        grid-area: next / next / -1;
      }

      .with-opponent:not(.with-hold) [name='next'] {
        grid-area: score;
      }

      /* Above one another, the opponent and the note would push the buttons out of view. */
      @container (width < 41em) {
        .with-hold.with-note [name='opponent'] {
          grid-area: score / score / note;
          width: 32%;
        }

        .with-opponent.with-hold [name='note'] {
          grid-area: score / score / note;
          place-self: end;
          width: calc(68% - var(--_gap));
        }
      }
    }
  }

  /* On a phone on its side, the opponent has the whole left column, and hold stands above the buttons. */
  @media (height < 34em) {
    @container (width >= 41em) {
      .standard.with-opponent.with-hold {
        --_side: 5.2em;
        --_foot: 16em;
        --_left: clamp(7em, 100cqi - 50svh - 24em, 46svh);
        grid-template-areas:
          'score stage header header'
          'score stage next hold'
          'score stage next hold'
          'score stage next note'
          'score stage next foot';
      }

      .standard.with-opponent.with-hold [name='hold'] {
        margin-top: var(--_gap);
      }

      .with-header.with-hold [name='opponent'] {
        margin-top: 0;
      }
    }
  }

  /* The left column is too narrow for a field, so the opponent shares the area of the next pieces. */
  @media (height >= 34em) {
    @container (width >= 41em) {
      .with-opponent.with-hold [name='score'] {
        display: grid;
      }

      .with-opponent.with-hold [name='next'] {
        --_place: min(4em, 9svh);
        width: 34%;
      }

      .with-opponent.with-hold [name='opponent'] {
        grid-area: next;
        justify-self: end;
        width: calc(66% - var(--_gap));
      }
    }
  }

  /* In a wide window the opponent has a column, and a field as large as the player's if that fits. */
  @media (height >= 34em) and (orientation: landscape) {
    @container (width >= 46em) {
      .with-opponent:not(.with-hold) {
        --_columns: 18;
        --_side: 16em;
        --_beside: calc(var(--_side) + 2 * var(--_gap) + 10px);
        grid-template:
          'header header header' auto
          'stage next opponent' 1fr
          'stage stats opponent' auto
          'stage note opponent' auto
          'stage foot opponent' auto
          / minmax(0, auto) var(--_side) var(--_opponent);
      }

      .with-opponent:not(.with-hold) .panels {
        display: contents;
      }

      .with-opponent:not(.with-hold) [name='opponent'] {
        grid-area: opponent;
      }
    }

    @container (width >= 56em) {
      .standard.with-opponent.with-hold {
        --_columns: 18;
        --_side: 16em;
        --_left: 7em;
        --_beside: calc(var(--_left) + var(--_side) + 3 * var(--_gap) + 10px);
        grid-template:
          'header header header header' auto
          'hold stage next opponent' auto
          'score stage next opponent' 1fr
          'score stage stats opponent' auto
          'score stage note opponent' auto
          'score stage foot opponent' auto
          / var(--_left) minmax(0, auto) var(--_side) var(--_opponent);
      }

      .with-opponent.with-hold [name='next'] {
        width: 100%;
      }

      .with-opponent.with-hold [name='opponent'] {
        grid-area: opponent;
        width: 100%;
      }
    }
  }
`;
