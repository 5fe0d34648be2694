import { css } from 'lit';

export const valuesStyles = css`
  .name {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4em;
    align-items: center;
    justify-content: space-between;
    min-height: 1.5em;
    font-size: 0.88em;
  }

  .values.code {
    font-size: 0.78em;
    white-space: normal;
  }

  .values div {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1ch;
    border-top: 1px solid var(--_line);
    padding-block: 0.12em;
  }

  dt {
    color: var(--_muted);
  }

  dd {
    margin-left: auto;
    font-weight: 600;
    word-spacing: -0.6ch;
  }

  mark {
    background: none;
    color: var(--_highlight);
    text-decoration: underline 2px;
    text-underline-offset: 0.2em;
  }
`;
