import { css } from 'lit';

/**
 * Three layouts: a phone's, with the buttons under the field; a wide one, with them beside it; and one for a
 * low window, with a column of their own. Each says how much room the rest takes, and the field gets what is left.
 * That sum is in `--_u`, an em that the player's scale doesn't enlarge, or a larger scale would shrink the field.
 */
export const appStyles = css`
  :host {
    container: page / inline-size;
  }

  .card {
    --_u: calc(1em / max(1, var(--_scale)));
    --_target: max(44px, min(2.75 * var(--_u), 56px));
    --_gap: min(0.6 * var(--_u), 12px);
    --_padding: 10px;
    --_side: min(6.2 * var(--_u), 34cqi);
    --_beside: calc(var(--_side) + var(--_gap));
    --_above: calc(var(--_target) + 2 * var(--_gap) + 112px + var(--_hint, 0px));
    --_fit: min(
      2.1em,
      (100cqi - var(--_beside) - 2 * var(--_padding) - 12px) / 10,
      (100svh - var(--_above) - 2 * var(--_padding) - 16px) / 20
    );
    --_cell: max(10px, var(--_fit));
    display: grid;
    grid-template:
      'header header' auto
      'stage side' 1fr
      'foot foot' auto
      / minmax(0, auto) minmax(var(--_side), 1fr);
    gap: var(--_gap);
    max-width: 30em;
    padding: var(--_padding);
  }

  /* Whole pixels keep the blocks sharp. */
  @supports (width: round(down, 1px, 1px)) {
    .card {
      --_cell: round(down, max(10px, var(--_fit)), 1px);
    }
  }

  .hinted {
    --_hint: 86px;
    grid-template-areas: 'header header' 'stage side' 'hint side' 'foot foot';
    grid-template-rows: auto auto 1fr auto;
  }

  @media (hover: none) and (pointer: coarse) {
    .hinted {
      --_hint: 56px;
    }
  }

  .header {
    grid-area: header;
  }

  .apart {
    display: flex;
  }

  .stage {
    --_pause-note: none;
    display: grid;
    grid-area: stage;
    align-self: start;
  }

  .overlay,
  slot > tetris-board,
  ::slotted([slot='board']) {
    grid-area: 1 / 1;
  }

  .overlay {
    z-index: 1;
    display: flex;
    flex-direction: column;
    gap: 0.8em;
    align-items: center;
    justify-content: center;
    padding-block: 12%;
    color: var(--_on-field);
    container-type: inline-size;
  }

  .overlay > * {
    font-size: clamp(11px, 9.5cqi, 1em);
  }

  .overlay.high {
    justify-content: start;
    padding-top: 26%;
  }

  .table > tetris-highscores {
    grid-area: side;
    min-height: 6em;
    /* The list scrolls; the field alone decides the height. */
    contain: size;
  }

  .chooser {
    grid-area: foot;
  }

  .notice {
    grid-column: 1 / -1;
    color: var(--_muted);
    font-size: 0.68em;
    line-height: 1.25;
    contain: inline-size;
  }

  .resting {
    --_side: min(8.2 * var(--_u), 40cqi);
    --_above: calc(var(--_target) + 3 * var(--_gap) + 98px + 5.4 * var(--_u));
  }

  /* Large text in a narrow window: the menu gets the whole width, or it would shrink as the player enlarges it. */
  @container (width < 15em) {
    .resting {
      --_beside: 0px;
      --_above: 4em;
      display: flex;
      flex-direction: column;
    }

    .resting .stage {
      align-self: center;
    }

    .resting tetris-highscores {
      height: 12em;
    }
  }

  @container page (width >= 33em) and (width >= 462px) {
    .card {
      --_padding: min(1.3 * var(--_u), 2.4svh);
      --_beside: calc(17.3 * var(--_u));
      --_above: calc(var(--_target) + var(--_gap) + var(--_u));
      --_side: min(16em, 100cqi - 10 * var(--_cell) - 2 * var(--_padding) - 1.3 * var(--_u) - 12px);
      --_option: 7em;
      --_pad-button: min(3.6em, 8svh);
      display: grid;
      grid-template:
        'header header' auto
        'stage side' 1fr
        'stage foot' auto
        / minmax(0, auto) var(--_side);
      column-gap: calc(1.3 * var(--_u));
      width: fit-content;
      max-width: 100%;
    }

    .hinted {
      --_hint-size: 0.85em;
      grid-template-areas: 'header header' 'stage side' 'stage hint' 'stage foot';
      grid-template-rows: auto 1fr auto auto;
    }

    .resting {
      --_above: calc(var(--_target) + 2 * var(--_gap) + 2.7 * var(--_u));
    }

    /* The field has the window's whole height. */
    @media (height < 34em) {
      .card {
        --_side: clamp(5.5 * var(--_u), 100cqi - 28.5 * var(--_u), 16 * var(--_u));
        --_beside: calc(var(--_side) + 16.5 * var(--_u));
        --_above: 0px;
        --_pad-button: 60px;
        --_option: 6em;
        grid-template:
          'stage header header' auto
          'stage side foot' 1fr
          / minmax(0, auto) var(--_side) calc(15.2 * var(--_u));
        column-gap: var(--_gap);
      }

      .hinted {
        grid-template-areas: 'stage header header' 'stage side hint' 'stage side foot';
        grid-template-rows: auto auto 1fr;
      }

      .resting {
        grid-template-rows: auto 1fr auto;
      }

      .resting .stage {
        grid-row: 1 / 4;
      }

      .notice {
        grid-column: 2 / -1;
      }

      .overlay {
        padding-block: 0;
      }
    }
  }
`;
