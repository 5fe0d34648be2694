import { css } from 'lit';

/**
 * Three layouts: a phone's, with the buttons under the field; a wide one, with them beside it; and one for a
 * low window, with a column of their own. Each says how much room the rest takes, and the field gets what is left.
 */
export const appStyles = css`
  .card {
    --_padding: 10px;
    --_side: min(6.2em, 34cqi);
    --_beside: calc(var(--_side) + var(--_gap));
    --_above: calc(var(--_target) + 2 * var(--_gap) + 112px);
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

  .header {
    grid-area: header;
  }

  .apart {
    display: flex;
  }

  .stage {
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
    font-size: clamp(12px, 10cqi, 1em);
  }

  .overlay.high {
    justify-content: start;
    padding-top: 26%;
  }

  .card > tetris-highscores {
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
    --_side: min(8.2em, 40cqi);
    --_above: calc(var(--_target) + 3 * var(--_gap) + 98px + 5.4em);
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
      height: 10em;
    }
  }

  @container (width >= 33em) {
    .card {
      --_padding: min(1.3em, 2.4svh);
      --_side: 16em;
      --_beside: calc(var(--_side) + 1.3em);
      --_above: calc(var(--_target) + var(--_gap) + 1em);
      --_option: 7em;
      --_pad-button: min(3.6em, 8svh);
      grid-template:
        'header header' auto
        'stage side' 1fr
        'stage foot' auto
        / minmax(0, auto) var(--_side);
      column-gap: 1.3em;
      width: fit-content;
      max-width: 100%;
    }

    .resting {
      --_above: calc(var(--_target) + 2 * var(--_gap) + 2.7em);
    }
  }

  @media (height < 34em) {
    @container (width >= 33em) {
      .card {
        --_side: clamp(5.5em, 100cqi - 25em, 16em);
        --_beside: calc(var(--_side) + 15em);
        --_pad-button: 60px;
        --_option: 6em;
        grid-template:
          'header header header' auto
          'stage side foot' 1fr
          / minmax(0, auto) var(--_side) 13.6em;
        column-gap: var(--_gap);
      }

      .overlay {
        --_gap: 6px;
        padding-block: 0;
      }
    }
  }
`;
