import { css } from 'lit';
import { codeStyles, referenceStyles } from '@tetris-elements/emmet/parts';

export const emmetTaskStyles = css`
  ${codeStyles}
  ${referenceStyles}

  .task {
    --_inset: clamp(0.6em, 2.5vw, 1.1em);
    /* The sample's lines, its caption, and one line to spare for a wrong answer. */
    --_sample-height: clamp(7em, (var(--_lines) + 1) * 1.62em + 2.5em, 50svh);
    display: grid;
    grid-template:
      'box'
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
