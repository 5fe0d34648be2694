import { css } from 'lit';

export const examplesStyles = css`
  .examples,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    align-content: start;
    min-width: 0;
  }

  ol {
    gap: 0.4em;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .header {
    position: var(--_header-position, static);
    top: -6px;
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    align-items: baseline;
    justify-content: space-between;
    background: var(--_surface);
  }

  .title {
    font-weight: 700;
  }
`;
