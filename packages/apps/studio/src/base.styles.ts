import { css } from 'lit';

/** What every `StudioElement` has. It inherits the theme's tokens from `<tetris-studio>`. */
export const commonStyles = css`
  :host,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
  }

  .stack {
    gap: 0.75em;
    align-content: start;
  }

  h2 {
    font-size: 1.35em;
    overflow-wrap: anywhere;
  }

  h3 {
    font-size: 1.1em;
  }

  ul,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .box {
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    padding: 1em;
    background: var(--_surface);
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap) 1.5em;
    align-items: center;
    justify-content: space-between;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
    align-items: center;
  }

  .muted {
    color: var(--_muted);
  }

  .problem {
    color: var(--_danger);
  }

  .icon-box {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.5em;
    height: 2.5em;
    border-radius: 25%;
    background: var(--_button);
    color: var(--_on-button);
  }

  :host([drag-over]) {
    border-radius: var(--_radius);
    outline: 3px dashed var(--_focus);
    outline-offset: 4px;
  }

  h2[tabindex]:focus:not([role]) {
    outline: none;
  }

  progress {
    accent-color: var(--_accent);
  }

  .empty-state {
    display: grid;
    gap: 0.8em;
    justify-items: center;
    border: 2px dashed var(--_muted);
    padding-block: clamp(1em, 14vh - 2.5em, 5em);
    text-align: center;
  }

  .empty-state .actions {
    justify-content: center;
  }

  .empty-state p {
    max-width: 36em;
  }

  :where(input:not([type])),
  textarea,
  select {
    max-width: 100%;
    min-height: var(--_target);
    border: 1px solid var(--_muted);
    border-radius: var(--_radius);
    padding-inline: 0.6em;
    background: var(--_surface);
    color: inherit;
    font: inherit;
  }

  .choice {
    max-width: 100%;
  }

  .choice select {
    width: auto;
    max-width: min(100%, 18em);
  }
`;

/** For an element that renders only a dialog, and so must leave no gap in the grid around it. */
export const dialogHostStyles = css`
  :host {
    display: contents;
  }
`;
