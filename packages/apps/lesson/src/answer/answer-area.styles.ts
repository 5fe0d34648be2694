import { css } from 'lit';
import { scrollShadows } from '../tile.styles.js';

export const answerAreaStyles = css`
  :host {
    display: block;
    container: answer-area / inline-size;
  }

  /* "--_answer-height" is the room that the kind's element may fill. */
  .card {
    --_tile: min(1em, 3cqi, 2.4svh);
    --_window: calc(100svh - var(--tetris-page-bar, 0px) - var(--_notice, 0px));
    --_answer-height: clamp(24em, var(--_window) - 8em, 36em);
    display: flex;
    flex-direction: column;
    max-width: 120em;
    margin-inline: auto;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_surface);
    box-shadow: var(--_shadow);
    scroll-margin-top: var(--tetris-page-bar);
  }

  [name='header'] {
    display: grid;
    grid-area: header;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: calc(var(--_target) + 8px);
    border-bottom: 1px solid var(--_line);
    padding-inline: calc(var(--_tile) / 2);
  }

  [name='footer'] {
    --_tile: 0.6em;
    display: block;
  }

  tetris-lesson-work::part(work) {
    grid-area: work;
    margin: calc(var(--_tile) / 2) var(--_tile);
    border-color: var(--_line);
  }

  .task {
    grid-area: task;
    padding: var(--_tile) calc(var(--_tile) * 1.25);
  }

  .task:focus-visible:not([role='application']) {
    outline-offset: -3px;
  }

  .answer {
    display: grid;
    grid-area: answer;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    border-top: 1px solid var(--_line);
    padding: var(--_tile);
  }

  /* A page's own element needs no styles for its fields. */
  .answer :is(input, textarea, select) {
    max-width: 100%;
    min-height: var(--_target);
    border: 1px solid var(--_muted);
    border-radius: calc(var(--_radius) / 2);
    padding: 0.3em 0.6em;
    background: var(--_surface);
    color: inherit;
    font: inherit;
    accent-color: var(--_accent);
    vertical-align: middle;
  }

  .missing,
  .problem {
    border-radius: calc(var(--_radius) * 0.7);
    padding: 0.6em 0.8em;
    background: var(--_panel);
    overflow-wrap: anywhere;
  }

  .missing {
    padding-block: 3em;
    text-align: center;
  }

  .problem {
    margin-top: var(--_gap);
    border-inline-start: 4px solid var(--_danger);
  }

  .answer-notice {
    grid-area: notice;
    margin: calc(var(--_tile) / 2) calc(var(--_tile) * 1.25);
    color: var(--_muted);
    font-size: 0.82em;
  }

  .answer-notice.elsewhere {
    border-inline-start: 4px solid var(--_highlight);
    padding: 0.4em 0.7em;
    background: var(--_panel);
    color: inherit;
  }

  /* The text has a column of its own where the rest is wide enough for an editor beside its output. */
  @container answer-area (width >= 67em) {
    .card {
      --_height: clamp(24em, var(--_window) - 16px, 64em);
      --_answer-height: calc(var(--_height) - var(--_target) - 10px - 2 * var(--_tile));
      display: grid;
      grid-template:
        'header header' auto
        'task answer' minmax(0, 1fr)
        'notice answer' auto
        'work answer' auto
        'success answer' auto
        / clamp(19em, 100cqi - 58em, 30em) minmax(0, 1fr);
      min-height: min(30em, var(--_height));
      max-height: var(--_height);
      overflow: clip;
    }

    .task {
      overflow-y: auto;
      ${scrollShadows}
    }

    .answer {
      position: relative;
      border-top: 0;
      border-inline-start: 1px solid var(--_line);
      overflow-y: auto;
    }
  }
`;
