import { css } from 'lit';

export const roundsStyles = css`
  .rounds {
    display: grid;
    gap: 0.4em;
    margin-bottom: 0.6em;
    border-bottom: 1px solid var(--_line);
    padding-bottom: 0.6em;
  }

  p {
    font-weight: 700;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  button {
    gap: 0.15em;
    border-color: var(--_line);
    padding: 0 0.5em;
    background: none;
    color: var(--_text);
  }

  button[aria-pressed='true'] {
    border: 3px solid var(--_highlight);
    padding: 0 calc(0.5em - 2px);
  }

  .icon {
    width: 1em;
    height: 1em;
    color: var(--_danger);
    stroke-width: 3.5;
  }

  .won .icon {
    color: var(--_highlight);
  }
`;
