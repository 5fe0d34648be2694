import { css } from 'lit';

export const arenaStyles = css`
  .arena {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
    border-radius: var(--_radius);
    overflow-wrap: anywhere;
  }

  section,
  .watching,
  .naming,
  .challenge {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    align-content: start;
  }

  .invitation {
    align-content: center;
  }

  .blank {
    margin-top: -0.6em;
  }

  ul {
    display: grid;
    gap: 2px;
    max-height: 19em;
    margin: 0 -4px;
    padding: 4px;
    list-style: none;
    overflow-y: auto;
  }

  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    justify-content: stretch;
    width: 100%;
    border: 0;
    border-inline-start: 4px solid transparent;
    padding: 0.2em 0.6em;
    background: none;
    color: inherit;
    text-align: start;
  }

  li [aria-current='true'] {
    border-color: var(--_accent);
    background: var(--_panel);
  }

  .caption.problem {
    color: var(--_danger);
  }

  .caption.equal {
    color: var(--_highlight);
    font-weight: 600;
  }

  li .equal {
    white-space: nowrap;
    text-overflow: ellipsis;
    overflow: hidden;
  }

  .left-out ul {
    gap: 0.5em;
  }

  .left-out li > * {
    display: block;
  }

  .crash {
    border-color: var(--_danger);
    box-shadow: inset 4px 0 var(--_danger);
  }

  .crash p {
    flex: 1 1 20em;
    font-weight: 600;
  }

  .line:focus {
    outline: none;
  }

  fieldset {
    display: contents;
  }

  figure,
  .output pre {
    margin: 0;
  }

  /* In a reversed column, a long output is scrolled to its end. */
  .output {
    display: flex;
    flex-direction: column-reverse;
    max-height: 6.5em;
    border-radius: var(--_radius);
    padding: 0.5em 0.7em;
    background: var(--_field);
    color: var(--_on-field);
    overflow-y: auto;
  }

  .output pre {
    font:
      0.9em / 1.4 ui-monospace,
      Consolas,
      monospace;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .adding,
  .ready-made {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
  }

  .adding > * {
    flex: 1 1 auto;
  }

  .ready-made button {
    flex: 1 1 auto;
  }

  .ready-made select {
    flex: 9 1 7em;
    width: auto;
  }

  .bot h3 {
    align-self: center;
  }

  .source {
    display: flex;
    height: min(22em, 60svh);
    border: 1px solid var(--_muted);
    border-radius: var(--_radius);
    background: var(--_field);
    color: var(--_on-field);
    font:
      0.9em / 1.5 ui-monospace,
      Consolas,
      monospace;
    overflow: hidden;
  }

  .source:focus-within {
    outline: 3px solid var(--_focus);
    outline-offset: 2px;
  }

  .source pre {
    flex: none;
    min-width: 3.2em;
    margin: 0;
    padding: 0.6em;
    background: var(--_grid);
    font: inherit;
    text-align: right;
    overflow: hidden;
  }

  .source textarea:not([role]) {
    border: 0;
    border-radius: 0;
    padding: 0.6em;
    outline: none;
    background: none;
    box-shadow: none;
    white-space: pre;
    overflow-wrap: normal;
    tab-size: 2;
    resize: none;
  }

  dd {
    margin-bottom: 0.5em;
    color: var(--_muted);
  }

  .row.limits .field {
    flex: 0 1 auto;
  }

  .sides {
    font-weight: 700;
  }

  .challenge .bar .field {
    grid-auto-flow: column;
    gap: 0.6em;
    align-items: center;
  }

  tetris-app {
    justify-self: center;
    width: 100%;
  }

  tetris-app::part(card) {
    margin-inline: auto;
  }

  @container (width >= 50em) {
    .arena {
      grid-template-columns: 19em minmax(0, 1fr);
    }

    .crash,
    .left-out,
    .contest,
    .data {
      grid-column: 1 / -1;
    }
  }
`;
