import { css } from 'lit';

/** Where room is short, the opponent's field takes the place of the figures, which don't decide a match. */
export const versusStyles = css`
  .versus {
    --_opponent: min(
      10 * var(--_cell) + 10px,
      100cqi - 10 * var(--_cell) - var(--_beside) - 2 * var(--_padding) - 2px
    );
  }

  .opponent {
    flex: 30 0 0;
    grid-area: score;
    max-width: none;
    min-height: 116px;
    contain: size;
  }

  .versus:not(.resting) .score {
    display: none;
  }

  .card.versus:not(.resting) .next {
    flex-grow: 1;
  }

  .versus.holding .next {
    --_place: min(1.9em, 4.4svh);
  }

  /* Large text in a narrow window, where the figures would go below the buttons. A field must stay in view. */
  @container (width < 13.3em) or (360px <= width < 15em) {
    .versus .records {
      height: 16em;
    }

    .versus:not(.resting) {
      grid-template-areas: 'header header' 'stage side' 'intro side' 'foot foot';
    }

    .versus .panels {
      display: flex;
    }
  }

  @container page (width >= 33em) and (width >= 462px) {
    @media (height >= 34em) {
      .versus:not(.holding, .resting) .panels {
        display: grid;
        grid-template: 'next score' 1fr 'stats stats' auto / 1fr 2fr;
        column-gap: var(--_gap);
      }
    }

    /* An upright tablet has the height for a field as wide as the column. */
    @media (height >= 54em) and (orientation: portrait) {
      .versus:not(.holding, .resting) .panels {
        grid-template: 'next' auto 'score' 1fr 'stats' auto / 1fr;
      }
    }

    /* One coming piece needs no height, so the two change places. */
    @media (height < 34em) {
      .versus:not(.holding, .resting) {
        --_side: clamp(5.2 * var(--_u), 100cqi - 50svh - 19 * var(--_u), 40svh);
        --_foot: clamp(16 * var(--_u), 100cqi - 90svh - 3 * var(--_u), 19 * var(--_u));
      }

      .versus:not(.holding) .opponent {
        grid-area: next / next / -1;
      }

      .card.versus:not(.holding) .next {
        grid-area: score;
      }

      /* Above one another, the field and the introduction would push the buttons out of view. */
      @container (width < 41em) {
        .versus.holding.with-intro .opponent {
          grid-area: score / score / intro;
          width: 32%;
        }

        .versus.holding .intro {
          grid-area: score / score / intro;
          place-self: end;
          width: calc(68% - var(--_gap));
        }
      }
    }
  }

  /* A phone on its side gives the opponent the whole wing, and Hold the room above the buttons. */
  @media (height < 34em) {
    @container (width >= 41em) {
      .versus.holding:not(.resting) {
        --_side: 5.2em;
        --_foot: 16em;
        --_wing: clamp(7em, 100cqi - 50svh - 24em, 46svh);
        grid-template-areas:
          'score stage header header'
          'score stage next hold'
          'score stage next hold'
          'score stage next intro'
          'score stage next foot';
      }

      .versus.holding:not(.resting) .hold {
        margin-top: var(--_gap);
      }

      .versus.holding:not(.resting) .opponent {
        margin-top: 0;
      }

      .card.versus.holding .stats {
        display: none;
      }
    }
  }

  /* A wing is too narrow for a field, so it shares the place of the next pieces. */
  @media (height >= 34em) {
    @container (width >= 41em) {
      .versus.holding:not(.resting) .score {
        display: grid;
      }

      .versus.holding .next {
        --_place: min(4em, 9svh);
        width: 34%;
      }

      .versus.holding .opponent {
        grid-area: next;
        justify-self: end;
        width: calc(66% - var(--_gap));
      }
    }
  }

  /* In a wide window the opponent has a column, and a field as large as the player's if that fits. */
  @media (height >= 34em) and (orientation: landscape) {
    @container (width >= 46em) {
      .versus:not(.holding, .resting) {
        --_columns: 18;
        --_side: 16em;
        --_beside: calc(var(--_side) + 2 * var(--_gap) + 10px);
        grid-template:
          'header header header' auto
          'stage next opponent' 1fr
          'stage stats opponent' auto
          'stage intro opponent' auto
          'stage foot opponent' auto
          / minmax(0, auto) var(--_side) var(--_opponent);
      }

      .versus:not(.holding, .resting) .panels {
        display: contents;
      }

      .versus:not(.holding) .opponent {
        grid-area: opponent;
      }
    }

    @container (width >= 56em) {
      .versus.holding:not(.resting) {
        --_columns: 18;
        --_side: 16em;
        --_wing: 7em;
        --_beside: calc(var(--_wing) + var(--_side) + 3 * var(--_gap) + 10px);
        grid-template:
          'header header header header' auto
          'hold stage next opponent' auto
          'score stage next opponent' 1fr
          'score stage stats opponent' auto
          'score stage intro opponent' auto
          'score stage foot opponent' auto
          / var(--_wing) minmax(0, auto) var(--_side) var(--_opponent);
      }

      .versus.holding .next {
        width: 100%;
      }

      .versus.holding .opponent {
        grid-area: opponent;
        width: 100%;
      }
    }
  }
`;
