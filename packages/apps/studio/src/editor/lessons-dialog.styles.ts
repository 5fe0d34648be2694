import { css } from 'lit';

export const lessonsDialogStyles = css`
  .lessons {
    --_dialog-width: 46em;
  }

  ul.stack {
    gap: 0.4em;
    margin-bottom: 0.9em;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    padding: 2px;
  }

  .open {
    border: 2px solid var(--_accent);
    padding: 1px;
  }

  .name {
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

  .name:hover {
    background: var(--_button);
  }

  .caption {
    font-weight: 400;
  }

  .tools {
    display: flex;
    flex: 1 1 auto;
    justify-content: space-between;
  }

  .tools button {
    padding-inline: 0.6em;
    font-size: 0.9em;
  }
`;
