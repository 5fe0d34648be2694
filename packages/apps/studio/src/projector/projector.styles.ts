import { css } from 'lit';

export const projectorStyles = css`
  :host {
    max-width: 60em;
    margin-inline: auto;
    overflow-wrap: anywhere;
  }

  .title {
    display: grid;
    flex: 1 1 16em;
    gap: 0.15em;
  }

  .entry {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75em 1em;
    align-items: center;
  }

  .note {
    font-size: 0.9em;
  }

  .empty-state ul {
    display: grid;
    gap: 0.4em;
    max-width: 36em;
    padding-inline-start: 1.2em;
    list-style: disc;
    text-align: start;
  }

  @container (width < 36em) {
    .actions,
    .actions button {
      flex: auto;
    }

    .entry .icon-box {
      display: none;
    }
  }
`;
