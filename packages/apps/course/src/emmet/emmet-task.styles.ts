import { css } from 'lit';
import { codeStyles, referenceStyles } from '@tetris-elements/emmet/parts';

export const emmetTaskStyles = css`
  ${codeStyles}
  ${referenceStyles}

  .task {
    --_inset: clamp(0.6em, 2.5vw, 1.1em);
    /* The box has room for the sample, its caption, the feedback and the text box, so the keys never move. */
    --_height: clamp(13em, var(--_lines) * 1.62em + 9.5em, max(55svh, var(--_answer-height, 0px) - 4em));
    display: grid;
    grid-template:
      'box' var(--_height)
      'keyboard'
      'tools'
      / minmax(0, 1fr);
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    grid-area: tools;
    gap: 0 1.2em;
    justify-content: space-between;
  }
`;
