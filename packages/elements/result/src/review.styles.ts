import { css } from 'lit';

export const reviewStyles = css`
  .course {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 9em;
  }

  .axes,
  .keys {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1em;
    justify-content: space-between;
    font-variant-numeric: tabular-nums;
  }

  .keys b {
    color: var(--_text);
  }

  .keys p::before {
    display: inline-block;
    width: 1.1em;
    margin-inline-end: 0.4em;
    border-top: 2px dashed;
    vertical-align: middle;
    content: '';
  }

  .keys .main::before {
    border-top: 3px solid var(--_highlight);
  }

  .unranked {
    margin-top: var(--_space);
    text-align: center;
  }
`;
