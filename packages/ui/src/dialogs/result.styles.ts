import { css } from 'lit';

export const resultStyles = css`
  .result {
    --_dialog-width: 23em;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
    margin-top: 1em;
    text-align: center;
  }

  .figures div {
    flex: 1 0 4em;
  }

  .figures dd {
    font-size: 1.25em;
    font-weight: 700;
  }

  .figures div:first-child {
    flex-basis: 100%;
  }

  .figures div:first-child dd {
    color: var(--_highlight);
    font-size: min(2.8em, 16vw);
    line-height: 1.15;
  }
`;
