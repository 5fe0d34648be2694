import { css } from 'lit';

export const toolbarStyles = css`
  div {
    display: contents;
  }

  ::part(base) {
    --_target: inherit;
  }

  .quit {
    display: flex;
  }

  .in-round .quit {
    margin-inline-start: min(0.6em, 1cqi);
    border-inline-start: 1px solid var(--_line);
    padding-inline-start: min(0.6em, 1cqi);
  }

  @container (width < 23em) {
    .in-round tetris-full-screen {
      display: none;
    }
  }

  /* Home and the start screen still lead to Quit. The other buttons share the row. */
  @container (width < 230px) {
    .in-round .quit {
      display: none;
    }

    .in-round button,
    .in-round ::part(button) {
      min-width: min(44px, 25cqi);
    }
  }

  /* The message must fit between the field and the toolbar. */
  @media (height < 34em) {
    tetris-saves::part(message) {
      padding-inline: 0.3em;
      font-size: min(0.9em, 2.2vw);
    }
  }
`;
