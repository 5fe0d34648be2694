import { css } from 'lit';
import { textRoomStyles } from './text-room.styles.js';

/** The task has a column of its own, with the buttons under it. */
const beside = css`
  .card:not(.vacant) {
    width: fit-content;
    max-width: 100%;
  }

  .card .brief {
    min-height: 4em;
  }

  .card .place {
    display: flex;
  }
`;

/**
 * The card is one grid. A layout says how much room the rest takes, `--_beside` and `--_above`, and the field gets what
 * is left. That sum is in `--_u`, an em that the player's scale doesn't enlarge. The first layout is a phone's.
 */
const gridStyles = css`
  :host {
    container: page / inline-size;
    contain-intrinsic-width: 46em;
  }

  .card {
    --_u: calc(1em / max(1, var(--_scale)));
    --_target: max(44px, min(2.75 * var(--_u), 56px));
    --_gap: min(0.6 * var(--_u), 12px, 1.1svh);
    --_padding: 8px;
    --_tile: clamp(6px, 1.2svh, 10px);
    --_side: min(6.2 * var(--_u), 34cqi);
    --_brief: clamp(4 * var(--_u), 36svh - 140px, 9.5 * var(--_u));
    --_pad-button: clamp(44px, 6.5svh, 56px);
    --_beside: calc(var(--_side) + var(--_gap));
    --_below: calc(var(--_brief) + 2 * var(--_pad-button) + 2 * var(--_gap));
    --_more-text: 0px;
    --_above: calc(var(--_target) + var(--_below) + var(--_more-text) + 2 * var(--_gap));
    --_fit: min(
      2.1em,
      (100cqi - var(--_beside) - 2 * var(--_padding) - 12px) / 10,
      (100svh - var(--_notice, 0px) - var(--_above) - 2 * var(--_padding) - 14px) / 20
    );
    --_cell: max(10px, var(--_fit));
    --_place: min(1.25em, 3.4svh);
    display: grid;
    grid-template:
      'header header' auto
      'stage side' 1fr
      'stage retry' auto
      'brief brief' auto
      'foot foot' auto
      'warnings warnings' auto
      / minmax(0, auto) minmax(var(--_side), 1fr);
    column-gap: var(--_gap);
    width: 100%;
    max-width: 30em;
    padding: var(--_padding);
  }

  /* Whole pixels keep the blocks sharp. */
  @supports (width: round(down, 1px, 1px)) {
    .card {
      --_cell: round(down, max(10px, var(--_fit)), 1px);
    }
  }

  .card.vacant {
    display: block;
  }

  /* Margins in place of a row gap, so that a row with nothing in it takes no room. */
  .table > :where(:not(.header, .panels, .warnings)),
  .panels > * {
    margin-top: var(--_gap);
  }

  .header {
    grid-area: header;
    container-type: inline-size;
  }

  .stage {
    grid-area: stage;
    align-self: start;
  }

  .panels {
    display: flex;
    flex-direction: column;
    grid-area: side;
  }

  .next {
    flex: 1 0 auto;
  }

  .hold {
    --_place: min(3.4em, 5svh);
  }

  .brief {
    grid-area: brief;
    min-height: var(--_brief);
    contain: inline-size;
  }

  .retry {
    grid-area: retry;
  }

  tetris-controls {
    grid-area: foot;
  }

  .warnings {
    grid-area: warnings;
  }

  .table > .overview {
    display: none;
    grid-area: tasks;
    contain: size;
  }

  .playing .place,
  .retry .icon {
    display: none;
  }

  /* A low window has room for the figures that count in the ranking. */
  @media (height < 38em) {
    .score::part(level),
    .ultra:not(.puzzle) .score::part(lines) {
      display: none;
    }
  }

  /* Outside play the text has the room of the buttons, and takes what more it needs from the field. */
  .card.resting {
    --_more-text: max(0px, var(--_brief-height, 0px) - var(--_below));
  }

  .resting .brief {
    min-height: var(--_below);
  }

  .resting tetris-controls {
    display: none;
  }

  @container page (width >= 42em) {
    ${beside}

    .card {
      --_padding: min(var(--_u), 2svh);
      --_tile: min(var(--_u), 2.4svh);
      --_side: max(7 * var(--_u), 4.6em);
      --_main: clamp(17 * var(--_u), 36cqi, 21 * var(--_u));
      --_beside: calc(var(--_side) + var(--_main) + 2 * var(--_gap));
      --_above: calc(var(--_target) + var(--_gap) + 0.5 * var(--_u));
      --_pad-button: clamp(44px, 8svh, 3.8em);
      grid-template:
        'header header header' auto
        'stage side brief' 1fr
        'stage side retry' auto
        'stage side foot' auto
        'warnings warnings warnings' auto
        / minmax(0, auto) var(--_side) var(--_main);
    }

    .retry .icon {
      display: inline;
    }
  }

  @media (height >= 34em) {
    @container page (width >= 42em) {
      .brief {
        font-size: 1.1em;
      }

      .brief h2 {
        font-size: 1.3em;
      }

      .goal {
        margin-top: 0.5em;
      }

      .resting tetris-controls {
        display: block;
      }
    }

    @container page (width >= 64em) {
      .card {
        --_list: calc(15 * var(--_u));
        --_beside: calc(var(--_list) + var(--_side) + var(--_main) + 3 * var(--_gap));
        grid-template:
          'header header header header' auto
          'tasks stage side brief' 1fr
          'tasks stage side retry' auto
          'tasks stage side foot' auto
          'warnings warnings warnings warnings' auto
          / var(--_list) minmax(0, auto) var(--_side) var(--_main);
      }

      .table > .overview {
        display: flex;
        padding: calc(var(--_tile) * 0.75);
        font-size: min(1em, 1.4 * var(--_u));
      }
    }
  }

  /* A phone on its side: the field has the window's whole height. */
  @media (height < 34em) {
    @container page (width >= 33em) {
      ${beside}

      .card {
        --_padding: 6px;
        --_tile: 8px;
        --_side: clamp(6 * var(--_u), 15cqi, 7 * var(--_u));
        --_main: clamp(17 * var(--_u), 100cqi - 21 * var(--_u), 28 * var(--_u));
        --_beside: calc(var(--_side) + var(--_main) + 2 * var(--_gap));
        --_above: 0px;
        --_figure: 1.1em;
        --_pad-button: clamp(44px, 14svh, 60px);
        grid-template:
          'stage side header' auto
          'stage side brief' 1fr
          'stage side foot' calc(2 * var(--_pad-button) - var(--_target) + var(--_gap))
          'stage retry foot' auto
          'warnings warnings warnings' auto
          / minmax(0, auto) var(--_side) var(--_main);
      }

      .stage,
      .next {
        margin-top: 0;
      }

      .resting .brief {
        grid-row-end: foot;
      }

      .playing .place,
      .retry .icon {
        display: none;
      }
    }
  }
`;

const fullScreenStyles = css`
  :host(:fullscreen) {
    overflow-y: auto;
  }

  :host(:fullscreen) .skin {
    display: grid;
    align-content: center;
    min-height: 100dvh;
    background: var(--_panel);
  }
`;

export const layoutStyles = [gridStyles, textRoomStyles, fullScreenStyles];
