import { css } from 'lit';

export const roundStyles = css`
  .card:not(.resting) .apart {
    margin-inline-start: min(0.6em, 1cqi);
    border-inline-start: 1px solid var(--_line);
    padding-inline-start: min(0.6em, 1cqi);
  }

  .hint {
    padding: 3px 6px;
    color: var(--_muted);
    font-size: 12px;
    line-height: 1.25;
    text-align: center;
    contain: inline-size;
  }

  .hint b {
    color: var(--_highlight);
  }

  .hint.spent {
    visibility: hidden;
  }

  .hint .by-touch {
    display: none;
  }

  @media (hover: none) and (pointer: coarse) {
    .hint .by-touch {
      display: inline;
    }

    .hint .by-keys {
      display: none;
    }
  }
`;
