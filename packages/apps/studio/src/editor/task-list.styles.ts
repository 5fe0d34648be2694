import { css } from 'lit';

/** A row that scrolls sideways, and a column where there is room beside the task. */
export const taskListStyles = css`
  .tasks {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    padding: 0.5em;
  }

  ol {
    display: flex;
    gap: 2px;
    margin: 0;
    padding: 0;
    overflow: auto;
    list-style: none;
    scrollbar-width: thin;
  }

  .tasks li {
    flex: none;
    max-width: 100%;
  }

  .tasks li button {
    gap: 0.6em;
    justify-content: start;
    width: 100%;
    border: 2px solid transparent;
    padding: 0.3em 0.5em;
    background: none;
    color: inherit;
    text-align: start;
  }

  .tasks li button:focus-visible:not([role='application']) {
    outline-offset: -3px;
  }

  .tasks li [aria-current='true'] {
    border-color: var(--_accent);
    background: var(--_button);
  }

  .tasks li .number {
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

  .words {
    display: grid;
    max-width: 12em;
  }

  .words > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .adding {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
  }

  .adding button {
    flex: 1 1 auto;
    padding-inline: 0.6em;
  }

  @container (width < 40em) {
    .adding button {
      flex: 1 1 min-content;
      flex-direction: column;
      gap: 0.1em;
      font-size: 0.88em;
      line-height: 1.15;
    }
  }

  @container (width >= 64em) {
    ol {
      flex-direction: column;
      max-height: max(12em, 100dvh - 22em);
    }

    .adding button {
      justify-content: start;
      width: 100%;
    }
  }
`;
