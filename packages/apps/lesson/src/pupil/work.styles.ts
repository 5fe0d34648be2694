import { css } from 'lit';
import { nameFormStyles } from '@tetris-elements/ui/widgets';
import { tileStyles } from '../tile.styles.js';

export const workStyles = css`
  ${nameFormStyles}
  ${tileStyles}

  p {
    overflow-wrap: anywhere;
  }

  .entry {
    grid-template-columns: minmax(0, 1fr);
  }

  .entry .entry {
    margin: 0;
  }

  .entry label,
  .entry .work,
  .buttons {
    margin-top: 0.6em;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
  }

  .buttons button {
    flex: 1 1 auto;
  }

  .naming button {
    font-size: min(1em, 6vw);
  }

  .work {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.6em;
    align-items: center;
    border: 2px solid var(--_highlight);
    border-radius: calc(var(--_radius) * 0.7);
    padding: min(var(--_tile) / 2, 6px);
    background: var(--_surface);
    font-size: 0.85em;
  }

  .work p {
    flex: 99 1 9em;
    padding-inline-start: 0.4em;
    font-weight: 600;
    line-height: 1.2;
  }

  .work button {
    flex: 1 1 6.5em;
    padding: 0 0.4em;
    line-height: 1.1;
    font-size: 1em;
  }

  .work.calm {
    border: 1px solid var(--_line);
  }

  .work.empty p {
    flex-basis: 100%;
  }

  .work:is(.calm, .empty) > button {
    flex-basis: auto;
  }

  /* A pupil who has mistyped their name must see this, also below a long task. */
  .work.empty {
    position: sticky;
    bottom: 0;
    z-index: 1;
  }

  .work.calm p {
    font-weight: 400;
  }

  .work.entry {
    display: grid;
    margin: 0;
  }

  .work.entry :is(p, label) {
    margin: 0;
    padding: 0;
  }

  .sign-in {
    width: min(100%, 30em);
    margin: 0 auto;
    padding: 1em;
  }
`;
