import { css } from 'lit';

export const handoutStyles = css`
  .formats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
    gap: 1em;
  }

  .format {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    min-width: 0;
  }

  .format header {
    display: flex;
    gap: 0.8em;
    align-items: center;
  }

  .warning {
    border-inline-start: 4px solid;
    padding-inline-start: 0.7em;
    font-weight: 600;
  }

  .format .actions {
    margin-top: auto;
  }

  [role='status'] {
    font-size: 0.9em;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  [role='status']:not(.problem) {
    color: var(--_highlight);
  }

  textarea {
    border-radius: calc(var(--_radius) / 2);
    font:
      0.82em / 1.4 ui-monospace,
      Consolas,
      monospace;
  }

  @container (width >= 72em) {
    .formats {
      grid-template-columns: repeat(3, 1fr);
    }

    .tags {
      grid-column: span 2;
    }
  }
`;
