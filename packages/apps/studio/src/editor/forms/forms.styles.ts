import { css } from 'lit';

export const formStyles = css`
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr));
    gap: 0.75em 1.5em;
  }

  .columns tetris-studio-board {
    width: min(100%, 17em);
    margin-inline: auto;
  }

  .code-field {
    gap: 0.35em;
    margin-top: 0.5em;
  }

  .code-field .bar {
    gap: 0.35em 1em;
    margin: 0;
  }

  tetris-lab-editor {
    min-height: 11em;
    max-height: 32em;
  }

  .values {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
  }

  .values[inert] {
    opacity: 0.4;
  }

  .check {
    flex: 1 1 16em;
  }

  /* These forms are long, and the status says what a change has done. */
  @media (height >= 36em) and (width >= 46em) {
    .answered .status {
      position: sticky;
      top: 0;
      z-index: 300;
      box-shadow: 0 0 0 0.25em var(--_surface);
    }

    .answered :is(input, textarea, select, button, summary, tetris-lab-editor) {
      scroll-margin-top: 7em;
    }
  }
`;
