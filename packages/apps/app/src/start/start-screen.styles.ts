import { css } from 'lit';

/**
 * While no round runs, the app changes the grid of its layout: the chooser stands in the area `foot`, and the scores in
 * `side`. The layout's narrow.styles.ts explains the custom properties. Each block overrides those before it.
 */
export const startScreenStyles = css`
  .start-screen {
    --_picture: clamp(22px, 10svh - 48px, 36px);
    --_figure-width: 100%;
  }

  /* Beside the small field there is room only for what tells one save from another. */
  .start-screen tetris-score::part(level),
  .start-screen tetris-score::part(time),
  .start-screen:not(.loaded) tetris-score::part(score) {
    display: none;
  }

  @container page (width < 33em) or (width < 462px) {
    .start-screen::part(card) {
      --_side: min(8.2 * var(--_em), 40cqi);
      --_above: calc(var(--_target) + 3 * var(--_gap) + 114px + 2 * var(--_picture) + 5.6 * var(--_em));
    }

    /* With large text the menu gets the whole width, or it would shrink as the player enlarges it. */
    @container scaled (width < 13.3em) or (360px <= width < 15em) {
      .start-screen::part(card) {
        --_beside: 0px;
        --_above: 4em;
        display: flex;
        flex-direction: column;
      }

      .start-screen::part(stage) {
        align-self: center;
      }
    }
  }

  @container page (width >= 33em) and (width >= 462px) {
    .start-screen::part(card) {
      --_above: calc(var(--_target) + 2 * var(--_gap) + 2.7 * var(--_em));
    }

    @media (height < 34em) {
      .start-screen::part(card) {
        --_side: clamp(7.4 * var(--_em), 100cqi - 34 * var(--_em), 14 * var(--_em));
        --_foot: clamp(15.5 * var(--_em), 42cqi, 20 * var(--_em));
        --_above: 0px;
        grid-template-areas: 'stage header header' 'stage side foot' 'stage footer footer';
        grid-template-rows: auto 1fr auto;
      }

      /* Without the modes, the scores get the wider column. */
      .start-screen:not(.with-modes, .loaded, .without-scores)::part(card) {
        --_side: clamp(11.4 * var(--_em), 36cqi, 18 * var(--_em));
        --_foot: clamp(11.5 * var(--_em), 26cqi, 16 * var(--_em));
      }
    }
  }

  /* Three columns: the modes, the field and the scores. */
  @media (height >= 34em) {
    @container scaled (width >= 44em) {
      .with-modes::part(card) {
        --_left: clamp(15.5em, 32cqi, var(--_widest-left, 8em) + 9em);
        --_side: clamp(12em, 26cqi, var(--_widest-left, 8em) + 6em);
        --_beside: calc(var(--_left) + var(--_side) + 2 * var(--_gap));
        grid-template:
          'header header header' auto
          'foot stage side' 1fr
          'footer footer footer' auto
          / var(--_left) minmax(0, auto) var(--_side);
      }

      /* Where the modes need more height than a narrow field has, the field's background fills the rest. */
      .with-modes::part(stage) {
        align-self: stretch;
        border-radius: min(var(--_radius), 12px);
        background: var(--_field);
      }

      .with-modes tetris-board {
        align-self: center;
      }
    }
  }

  /* Without high scores, the field and the chooser take their room. */
  .start-screen.without-scores::part(card) {
    --_above: calc(var(--_target) + 3 * var(--_gap) + var(--_under-field, 7em) + 3 * var(--_em));
    grid-template: 'header' auto 'stage' 1fr 'foot' auto 'footer' auto / minmax(0, 1fr);
    width: 100%;
    max-width: 30em;
  }

  .without-scores.with-modes::part(card) {
    --_under-field: calc(114px + 2 * var(--_picture) + 2.6 * var(--_em));
  }

  .without-scores::part(stage) {
    align-self: stretch;
    border-radius: min(var(--_radius), 12px);
    background: var(--_field);
  }

  .without-scores tetris-board {
    place-self: center;
  }

  /* The empty field is narrower than the box around it, and would show as a stripe. */
  .without-scores.empty-field tetris-board {
    --tetris-edge: transparent;
    --tetris-grid: transparent;
  }

  @media (height >= 34em) {
    @container scaled (width >= 44em) {
      .without-scores.with-modes::part(card) {
        --_under-field: 0px;
        grid-template:
          'header header' auto
          'foot stage' 1fr
          'footer footer' auto
          / var(--_left) minmax(0, auto);
        width: fit-content;
        max-width: 100%;
      }
    }
  }

  @media (height < 34em) {
    @container page (width >= 33em) and (width >= 462px) {
      .start-screen.without-scores::part(card) {
        --_above: 0px;
        --_beside: var(--_foot);
        grid-template: 'stage header' auto 'stage foot' 1fr 'stage footer' auto / minmax(0, auto) 1fr;
        max-width: 36em;
      }
    }
  }
`;
