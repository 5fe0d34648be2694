import { css } from 'lit';
import { scrollShadows } from '../tile.styles.js';

/** A text that is too long for its box wraps into a second column, which is out of sight. */
const wholeOrHidden = css`
  .playing .text:not([hidden]) {
    display: flex;
    flex-flow: column wrap;
    align-content: start;
    min-height: 0;
    max-height: none;
    overflow: clip;
    background: none;
    font-size: 0.875em;
    line-height: 1.25;
  }

  /* The first item of a column never wraps. */
  .playing .text::before {
    width: 100%;
    height: 0.1px;
    content: '';
  }

  .playing .text > * {
    display: block;
    flex: none;
    width: 100%;
  }
`;

/** How much of the task's text shows. On a phone it is whole outside play, and whole or hidden during play. */
export const textSizeStyles = css`
  /* It takes the room that is left and scrolls. */
  .text {
    flex: 1 1 auto;
    height: 0;
    min-height: max(1.35em, (var(--_scale) - 1) * 5.4em);
    max-height: max-content;
    overflow-y: auto;
    ${scrollShadows}
  }

  @container page (width < 42em) {
    ${wholeOrHidden}
  }

  @media (height < 27em) {
    ${wholeOrHidden}

    .text {
      font-size: 0.875em;
      line-height: 1.25;
    }
  }

  /* A small phone has room for the goal alone. The pause shows the rest. */
  @media (height < 43em) {
    @container page (width < 33em) {
      .instructions.playing :is(h2, .text) {
        display: none;
      }

      .playing .goal {
        flex: 1;
      }
    }
  }

  /* Under the field, the text grows until the field has only the height that the pause menu needs. */
  @container page (width < 33em) {
    .instructions:not(.playing) {
      max-height: max(var(--_below), (100svh - var(--_notice, 0px) - 20.5 * var(--_em)) * var(--_scale));
    }

    .instructions:not(.playing) .text {
      height: auto;
    }
  }

  /* During play, only a large window has room for the task's position. */
  .playing .position {
    display: none;
  }

  @media (height >= 34em) {
    @container page (width >= 42em) {
      .playing .position {
        display: flex;
      }

      .instructions {
        font-size: 1.1em;
      }

      h2 {
        font-size: 1.3em;
      }

      .goal {
        margin-top: 0.5em;
      }
    }
  }
`;
