import { css } from 'lit';

export const taskTextStyles = css`
  ::slotted(tetris-task) {
    display: inline;
  }

  .text .copied p {
    white-space: normal;
  }

  .copied img {
    max-width: 100%;
  }

  .copied a {
    color: inherit;
  }

  .named {
    white-space: nowrap;
  }

  /* It looks like the button that it stands for, and is no higher than a line. */
  .chip {
    display: inline-flex;
    margin-inline: 0.2em 0.1em;
    border-radius: calc(var(--_radius) / 3);
    padding: 0.1em 0.2em;
    background: var(--_button);
    color: var(--_on-button);
    vertical-align: -0.2em;
  }

  .chip .icon {
    width: 0.95em;
    height: 0.95em;
    stroke-width: 2.8;
  }
`;
