import { css } from 'lit';

export const roundStyles = css`
  .card:not(.resting) .apart {
    margin-inline-start: min(0.6em, 1cqi);
    border-inline-start: 1px solid var(--_line);
    padding-inline-start: min(0.6em, 1cqi);
  }

  .intro {
    padding: 3px 6px;
    color: var(--_muted);
    font-size: 12px;
    line-height: 1.25;
    text-align: center;
    contain: inline-size;
  }

  .intro b {
    color: var(--_highlight);
  }

  .intro .by-touch {
    display: none;
  }

  @media (hover: none) and (pointer: coarse) {
    .intro .by-touch {
      display: inline;
    }

    .intro .by-keys {
      display: none;
    }
  }
`;
