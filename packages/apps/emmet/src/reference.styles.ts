import { css } from 'lit';

export const referenceStyles = css`
  .reference {
    --_dialog-width: 50em;
  }

  .reference dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21em, 100%), 1fr));
    gap: 0.9em 1.3em;
  }

  .reference dl > div {
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 0.35em;
  }

  .reference dt {
    font-size: 0.92em;
  }

  .reference dt code {
    margin-inline-end: 0.3em;
    color: var(--_highlight);
    font: 700 1.1em var(--_code-font);
  }

  .reference dd {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1em;
    align-items: center;
    padding: 0.6em 0.8em;
    font-size: 0.85em;
  }

  .reference .abbreviation {
    min-width: 10ch;
    font-weight: 700;
  }
`;
