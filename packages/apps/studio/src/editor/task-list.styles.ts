import { css } from 'lit';

/** A row that scrolls sideways, and a column where there is room beside the task. */
export const taskListStyles = css`
  nav.box {
    gap: 0.5em;
    padding: 0.5em;
  }

  ol {
    display: flex;
    gap: 2px;
    overflow: auto;
    scrollbar-width: thin;
  }

  li {
    flex: none;
    max-width: 100%;
  }

  button {
    gap: 0.6em;
    justify-content: start;
    width: 100%;
    border: 2px solid transparent;
    padding: 0.3em 0.5em;
    background: none;
    color: inherit;
    text-align: start;
  }

  button:focus-visible:not([role='application']) {
    outline-offset: -3px;
  }

  [aria-current='true'] {
    border-color: var(--_accent);
    background: var(--_button);
  }

  .number {
    min-width: 2ch;
    color: var(--_muted);
    font-size: 0.85em;
    text-align: end;
  }

  .thumbnail {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.6em;
    height: 2.6em;
    border-radius: 15%;
    padding: 2px;
    background: var(--_field);
    color: var(--_color-o);
    fill: var(--_accent);
  }

  .texts {
    display: grid;
    max-width: 12em;
  }

  .texts > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @container (width >= 64em) {
    ol {
      flex-direction: column;
      max-height: max(12em, 100dvh - 22em);
    }
  }
`;
