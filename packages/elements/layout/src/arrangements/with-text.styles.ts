import { css } from 'lit';

const textBesideField = css`
  .with-text:not(.without-board) {
    width: fit-content;
    max-width: 100%;
  }

  .card.with-text [name='text'] {
    min-height: 4em;
  }
`;

/**
 * A game with a text to read while playing, such as a lesson's task. The slot `action` holds one button, and `list` shows
 * only in a wide window. The host measures the text, and sets `--_text-height`.
 */
export const withTextStyles = css`
  .with-text {
    --_gap: min(0.6 * var(--_em), 12px, 1.1svh);
    --_tile: clamp(6px, 1.2svh, 10px);
    --_text-room: clamp(4 * var(--_em), 36svh - 140px, 9.5 * var(--_em));
    --_pad-button: clamp(44px, 6.5svh, 56px);
    --_below: calc(var(--_text-room) + 2 * var(--_pad-button) + 2 * var(--_gap));
    --_more-text: 0px;
    --_above: calc(var(--_header) + var(--_below) + var(--_more-text) + 2 * var(--_gap));
    --_spare: 14px;
    grid-template:
      'header header' auto
      'stage side' 1fr
      'stage action' auto
      'text text' auto
      'foot foot' auto
      'footer footer' auto
      / minmax(0, auto) minmax(var(--_side), 1fr);
  }

  .without-board {
    display: block;
  }

  .with-text [name='next'] {
    flex-grow: 1;
  }

  .with-text [name='hold'] {
    --_place: min(3.4em, 5svh);
  }

  .with-text [name='score'] {
    flex: initial;
  }

  [name='text'] {
    grid-area: text;
    min-height: var(--_text-room);
    contain: inline-size;
  }

  [name='action'] {
    grid-area: action;
  }

  [name='list'] {
    display: none;
    grid-area: list;
    contain: size;
  }

  /* Outside play the text has the room of the buttons, and takes what more it needs from the field. */
  .with-text:not(.playing) {
    --_more-text: max(0px, var(--_text-height, 0px) - var(--_below));
  }

  .with-text:not(.playing, .without-board) [name='text'] {
    min-height: var(--_below);
  }

  .with-text:not(.playing) [name='controls'] {
    display: none;
  }

  @container page (width < 33em) {
    .with-text:not(.playing) :is([name='action'], [name='hold']) {
      display: none;
    }
  }

  /* The text has a column of its own, with the buttons under it. */
  @container page (width >= 42em) {
    ${textBesideField}

    .with-text {
      --_padding: min(var(--_em), 2svh);
      --_tile: min(var(--_em), 2.4svh);
      --_side: max(7 * var(--_em), 4.6em);
      --_main: clamp(17 * var(--_em), 36cqi, 21 * var(--_em));
      --_beside: calc(var(--_side) + var(--_main) + 2 * var(--_gap));
      --_above: calc(var(--_header) + var(--_gap) + 0.5 * var(--_em));
      --_pad-button: clamp(44px, 8svh, 3.8em);
      grid-template:
        'header header header' auto
        'stage side text' 1fr
        'stage side action' auto
        'stage side foot' auto
        'footer footer footer' auto
        / minmax(0, auto) var(--_side) var(--_main);
    }
  }

  @media (height >= 34em) {
    @container page (width >= 42em) {
      .with-text:not(.playing) [name='controls'] {
        display: grid;
      }
    }

    @container page (width >= 64em) {
      .with-text {
        --_left: calc(15 * var(--_em));
        --_beside: calc(var(--_left) + var(--_side) + var(--_main) + 3 * var(--_gap));
        grid-template:
          'header header header header' auto
          'list stage side text' 1fr
          'list stage side action' auto
          'list stage side foot' auto
          'footer footer footer footer' auto
          / var(--_left) minmax(0, auto) var(--_side) var(--_main);
      }

      [name='list'] {
        display: grid;
      }
    }
  }

  /* On a phone on its side, the field has the window's whole height. */
  @media (height < 34em) {
    @container page (width >= 33em) {
      ${textBesideField}

      .with-text {
        --_padding: 6px;
        --_tile: 8px;
        --_side: clamp(6 * var(--_em), 15cqi, 7 * var(--_em));
        --_main: clamp(17 * var(--_em), 100cqi - 21 * var(--_em), 28 * var(--_em));
        --_beside: calc(var(--_side) + var(--_main) + 2 * var(--_gap));
        --_above: 0px;
        --_figure: 1.1em;
        --_pad-button: clamp(44px, 14svh, 60px);
        grid-template:
          'stage side header' auto
          'stage side text' 1fr
          'stage side foot' calc(2 * var(--_pad-button) - var(--_target) + var(--_gap))
          'stage action foot' auto
          'footer footer footer' auto
          / minmax(0, auto) var(--_side) var(--_main);
      }

      .with-text :is(.stage, [name='next']) {
        margin-top: 0;
      }

      .with-text:not(.playing) [name='text'] {
        grid-row-end: foot;
      }
    }
  }
`;
