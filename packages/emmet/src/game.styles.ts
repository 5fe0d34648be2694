import { css } from 'lit';

/** A phone's layout, a wide one, and one for a low window with the keyboard beside the box. */
export const gameStyles = css`
  .card {
    --_padding: 4px;
    --_inset: min(0.75em, 14px);
    display: grid;
    gap: 6px;
    max-width: 52em;
    min-height: min(100svh, 56em);
    padding: var(--_padding);
  }

  .header {
    grid-area: header;
    padding-inline-start: 6px;
  }

  .playing {
    grid-template:
      'header' auto
      'box' 1fr
      'standing' auto
      'keyboard' auto
      / minmax(0, 1fr);
  }

  .resting {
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
    margin-top: var(--_gap);
    padding: 0.6em 0.75em;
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

    .resting {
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

  @media (height < 34em) {
    @container (width >= 36em) {
      .card {
        --_padding: 6px;
        --_inset: 0.75em;
      }

      .playing.with-keyboard {
        grid-template:
          'header standing' auto
          'box keyboard' 1fr
          / minmax(0, 1fr) 356px;
        gap: 4px 8px;
      }

      .welcome {
        grid-auto-flow: column;
        align-items: center;
        justify-content: space-evenly;
        padding-inline-end: 1em;
      }

      .motto .code {
        font-size: 1.3em;
      }

      .menu {
        width: 11em;
      }
    }
  }
`;
