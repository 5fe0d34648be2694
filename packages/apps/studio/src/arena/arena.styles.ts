import { css } from 'lit';
import { sectionStyles } from './section.styles.js';

export const arenaStyles = css`
  ${sectionStyles}

  .arena {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
    overflow-wrap: anywhere;
  }

  .empty-state {
    align-content: center;
  }

  ul {
    display: grid;
    gap: 2px;
    max-height: 19em;
    margin: 0 -4px;
    padding: 4px;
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

  li .equal-code {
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

  .adding,
  .ready-made {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
  }

  .adding > * {
    flex: 1 1 auto;
  }

  .starters .caption {
    flex-basis: 100%;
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

  /* Run stays in view under the studio's header and the bot's name. */
  tetris-lab {
    --tetris-lab-height: clamp(420px, 100svh - 176px, 680px);
  }

  /* The lab stands in the bot's box, and needs no card of its own. */
  tetris-lab::part(card) {
    border: 0;
    padding: 0;
  }

  /* The list stands beside the lab only where the lab still has room for its two columns. */
  @container (width >= 72em) {
    .arena {
      grid-template-columns: 19em minmax(0, 1fr);
    }

    .crash,
    .left-out,
    tetris-studio-contest,
    tetris-studio-arena-data {
      grid-column: 1 / -1;
    }
  }
`;
