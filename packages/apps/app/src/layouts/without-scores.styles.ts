import { css } from 'lit';

/** A start area without high scores: the field and the chooser take their room. */
export const withoutScoresStyles = css`
  .card.without-scores {
    --_above: calc(var(--_target) + 3 * var(--_gap) + var(--_under-field, 7em) + 3 * var(--_u));
    grid-template: 'header' auto 'stage' 1fr 'foot' auto 'notice' auto / minmax(0, 1fr);
    width: 100%;
    max-width: 30em;
  }

  .without-scores.choosing {
    --_under-field: calc(114px + 2 * var(--_picture) + 2.6 * var(--_u));
  }

  .without-scores .stage {
    align-self: stretch;
    border-radius: min(var(--_radius), 12px);
    background: var(--_field);
  }

  .without-scores tetris-board {
    place-self: center;
  }

  /* The empty field is narrower than the stage, and would show as a stripe. */
  .without-scores .inviting + slot tetris-board {
    --tetris-edge: transparent;
    --tetris-grid: transparent;
  }

  .overlay .opponent-choice output {
    font-size: 1em;
  }

  .overlay .opponent-choice {
    width: min(13em, 94%);
    margin: 0;
    color: var(--_text);
  }

  /* A phone's field is too short for a heading above the buttons. */
  @media (height < 48em) {
    @container page (width < 33em) {
      .without-scores .inviting {
        flex-direction: row;
        padding-inline: 8px;
      }

      .without-scores .inviting > * {
        flex: 1 1 0;
        min-width: 0;
      }

      .without-scores .billing {
        padding: 0;
      }

      .without-scores .billing b {
        font-size: 7cqi;
      }
    }
  }

  @media (height >= 34em) {
    .without-scores .billing {
      padding-bottom: 1svh;
    }

    @container (width >= 44em) {
      .card.without-scores.choosing {
        --_under-field: 0px;
        grid-template: 'header header' auto 'foot stage' 1fr 'notice notice' auto / var(--_wing) minmax(
            0,
            auto
          );
        width: fit-content;
        max-width: 100%;
      }
    }
  }

  @media (height < 34em) {
    @container page (width >= 33em) and (width >= 462px) {
      .card.without-scores {
        --_above: 0px;
        --_beside: var(--_foot);
        grid-template: 'stage header' auto 'stage foot' 1fr 'stage notice' auto / minmax(0, auto) 1fr;
        max-width: 36em;
      }
    }
  }
`;
