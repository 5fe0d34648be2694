import { css } from 'lit';
import { taskHeadingStyles } from '../instructions/heading.js';
import { taskMarkupStyles } from '../instructions/markup.js';
import { tileStyles } from '../tile.styles.js';
import { textSizeStyles } from './text-size.styles.js';

export const instructionsStyles = css`
  ${tileStyles}
  ${taskHeadingStyles}
  ${taskMarkupStyles}

  .instructions {
    display: flex;
    flex-direction: column;
    gap: calc(var(--_tile) / 3);
  }

  tetris-lesson-work::part(work) {
    margin-bottom: calc(var(--_tile) / 2);
    overflow-wrap: normal;
  }

  .goal {
    display: flex;
    gap: 0.5em;
    align-items: center;
    margin-top: auto;
    border-radius: calc(var(--_radius) * 0.7);
    padding: calc(var(--_tile) / 2) calc(var(--_tile) * 0.7);
    background: var(--_panel);
    font-size: 0.9em;
    font-weight: 600;
    line-height: 1.2;
  }

  .goal .icon,
  .goal b {
    color: var(--_highlight);
  }

  .text > p {
    white-space: pre-line;
  }

  .button-name {
    white-space: nowrap;
  }

  /* It looks like the button that it stands for, and is no higher than a line. */
  .button-icon {
    display: inline-flex;
    margin-inline: 0.2em 0.1em;
    border-radius: calc(var(--_radius) / 3);
    padding: 0.1em 0.2em;
    background: var(--_button);
    color: var(--_on-button);
    vertical-align: -0.2em;
  }

  .button-icon .icon {
    width: 0.95em;
    height: 0.95em;
    stroke-width: 2.8;
  }

  ${textSizeStyles}
`;
