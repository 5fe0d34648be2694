import { css } from 'lit';

/** Where room is short, the opponent's field takes the place of the figures, which don't decide a match. */
export const versusStyles = css`
  .opponent {
    flex: 6 0 0;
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
  @container (width < 15em) {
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

    /* One coming piece needs no height, so the two change places. */
    @media (height < 34em) {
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
`;
