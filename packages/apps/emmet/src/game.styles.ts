import { css } from 'lit';
import { baseStyles } from '@tetris-elements/ui/theme';
import { cardStyles, fittedFont, resultLayerStyles, rulesStyles } from '@tetris-elements/ui/widgets';
import { codeStyles } from './code.styles.js';
import { referenceStyles } from './reference.styles.js';
import { statusBarStyles } from './status-bar.styles.js';

/** A phone's layout, a wide one, and one for a low window with the keyboard beside the box. */
const layoutStyles = css`
  :host {
    container: page / inline-size;
  }

  .card {
    --_padding: 4px;
    --_inset: min(0.75em, 14px);
    display: grid;
    gap: 6px;
    max-width: 52em;
    min-height: min(100svh, 56em);
    padding: var(--_padding);
  }

  /* It only makes the card inert under the result. */
  .content {
    display: contents;
  }

  .header {
    grid-area: header;
    padding-inline-start: 6px;
  }

  .playing {
    grid-template:
      'header' auto
      'box' 1fr
      'status' auto
      'keyboard' auto
      / minmax(0, 1fr);
  }

  .playing .content {
    font-size: ${fittedFont('3.1svh')};
  }

  .ready {
    --_padding: 10px;
    grid-template:
      'header' minmax(var(--_target), auto)
      'welcome' auto
      'scores' minmax(11em, 1fr)
      / minmax(0, 1fr);
    gap: var(--_gap);
  }

  .welcome {
    display: grid;
    grid-area: welcome;
    gap: 1em;
    place-content: center stretch;
    justify-items: center;
    padding-block: 1.1em;
  }

  .motto {
    padding-inline: 8px;
    text-align: center;
  }

  .motto .code {
    font-size: clamp(1.4em, 5cqi, 2.2em);
    font-weight: 700;
  }

  .aside {
    grid-area: scores;
    contain: size;
  }

  .last-solution {
    margin-top: var(--_space);
    padding: var(--_space) 0.75em;
  }

  @container (width >= 33em) {
    .card {
      --_padding: min(1.3em, 2.4svh);
      --_inset: 1.1em;
      gap: var(--_gap);
      min-height: min(100svh, 40em);
    }

    .header {
      padding-inline-start: 0;
    }

    .ready {
      grid-template:
        'header header' minmax(var(--_target), auto)
        'welcome scores' 1fr
        / minmax(0, 1fr) 16em;
      column-gap: 1.3em;
    }

    .welcome {
      gap: min(2em, 4svh);
    }
  }

  /* In a short window the score takes the title's place, so that the keys leave the sample some room. */
  @media (height < 42em) {
    .card {
      --_target: 44px;
    }

    @container page (width < 33em) {
      .playing.with-keyboard {
        grid-template:
          'status header' auto
          'box box' 1fr
          'keyboard keyboard' auto
          / minmax(0, 1fr) auto;
      }

      .playing.with-keyboard .status-bar {
        column-gap: 4px;
        font-size: min(1em, 4.6vw);
      }

      .playing.with-keyboard [name='logo'] {
        display: none;
      }
    }
  }

  @media (height < 34em) {
    @container page (width >= 33em) {
      .card {
        --_padding: 6px;
        --_inset: 0.75em;
        gap: 6px;
        min-height: 100svh;
      }

      .card .content {
        font-size: ${fittedFont('5.2svh')};
      }

      .ready {
        grid-template:
          'header header' var(--_target)
          'welcome scores' 1fr
          / minmax(0, 1fr) min(16em, 40%);
      }

      .playing.with-keyboard {
        grid-template:
          'header status' auto
          'box keyboard' 1fr
          / minmax(0, 1fr) min(356px, 56%);
        gap: 2px 8px;
      }

      .welcome {
        grid-auto-flow: column;
        align-items: center;
        justify-content: space-evenly;
        gap: 0;
        padding: 6px;
      }

      .motto .code {
        font-size: min(1.3em, 2.8vw);
      }

      .menu {
        gap: 6px;
        width: 11em;
      }
    }
  }
`;

export const gameStyles = [
  baseStyles,
  cardStyles,
  rulesStyles,
  codeStyles,
  layoutStyles,
  statusBarStyles,
  referenceStyles,
  resultLayerStyles,
];
