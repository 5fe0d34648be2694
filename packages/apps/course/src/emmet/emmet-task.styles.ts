import { css } from 'lit';
import { codeStyles, referenceStyles } from '@tetris-elements/emmet/parts';

export const emmetTaskStyles = css`
  ${codeStyles}
  ${referenceStyles}

  .task {
    --_inset: clamp(0.75em, 2.5vw, 1.1em);
    --_room: calc(var(--_answer-height, 36em) - 4em);
    /* The box has room for the sample, its caption, the feedback and the text box, so the keys never move. */
    --_height: clamp(13em, var(--_lines) * 1.62em + 9.5em, var(--_room));
    display: grid;
    grid-template:
      'box' var(--_height)
      'tools' auto
      / minmax(0, 1fr);
    gap: 6px;
  }

  /* The sample and the keys must fit the window together. */
  .with-keyboard {
    --_room: calc(100svh - 19em);
    grid-template:
      'box' var(--_height)
      'keyboard' auto
      'tools' auto
      / minmax(0, 1fr);
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    grid-area: tools;
    gap: 0 1.2em;
    justify-content: space-between;
  }

  @media (height < 30em) and (width >= 36em) {
    .with-keyboard {
      grid-template:
        'box keyboard' minmax(13em, auto)
        'tools tools' auto
        / minmax(0, 1fr) min(356px, 52%);
    }
  }
`;
