import { css } from 'lit';

export const fieldStyles = css`
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75em;
    align-items: end;
  }

  .field {
    display: grid;
    gap: 0.15em;
    min-width: 0;
  }

  .row .field {
    flex: 1 1 auto;
  }

  .row .number {
    flex: 0 1 7.5em;
  }

  .explained .number {
    flex-basis: 10em;
  }

  .explained p {
    display: flex;
    flex: 1 1 14em;
    align-items: center;
    min-height: var(--_target);
  }

  .row .code {
    flex-basis: 8em;
  }

  input,
  textarea,
  select {
    width: 100%;
  }

  input,
  textarea {
    padding: 0.5em 0.7em;
    resize: vertical;
  }

  [readonly] {
    border-color: var(--_line);
    background: var(--_panel);
  }

  [aria-invalid='true'] {
    border-color: var(--_danger);
    box-shadow: inset 0 0 0 1px var(--_danger);
  }

  .code input,
  .code-lines textarea {
    font-family: ui-monospace, Consolas, monospace;
  }

  .code-lines textarea {
    white-space: pre;
  }

  [name='queue'],
  [name='bag'] {
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }

  summary {
    width: fit-content;
    padding-block: 0.75em;
    color: var(--_highlight);
    font-weight: 600;
    cursor: pointer;
  }

  .variant summary .muted {
    margin-inline-start: 0.4em;
    font-weight: 400;
  }

  .variant .row {
    display: flex;
    min-width: 0;
    margin: 0 0 0.5em;
    border: 0;
    padding: 0;
  }

  .variant .code {
    flex-basis: 11em;
  }
`;
