import { css } from 'lit';

export const lessonListStyles = css`
  tetris-dialog.lessons {
    --_dialog-width: 46em;
  }

  .lessons ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    margin: 0 0 0.9em;
    padding: 0;
    list-style: none;
  }

  .lessons li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    padding: 2px;
  }

  .lessons .open {
    border: 2px solid var(--_accent);
    padding: 1px;
  }

  .lessons .name {
    flex: 100 1 16em;
    flex-direction: column;
    gap: 0;
    align-items: start;
    min-width: 0;
    border: 0;
    padding: 0.5em 0.7em;
    background: none;
    color: inherit;
    overflow-wrap: anywhere;
    text-align: start;
  }

  .lessons .name:hover {
    background: var(--_button);
  }

  .lessons .caption {
    font-weight: 400;
  }

  .lessons .tools {
    flex: 1 1 auto;
    justify-content: space-between;
  }

  .lessons .tools button {
    padding-inline: 0.6em;
    font-size: 0.9em;
  }
`;
