import { css } from 'lit';

export const introStyles = css`
  p {
    border-radius: var(--_radius);
    padding: 3px 6px;
    background: var(--_surface);
    color: var(--_muted);
    line-height: 1.25;
    text-align: center;
    contain: inline-size;
  }

  b {
    color: var(--_highlight);
  }

  .by-touch {
    display: none;
  }

  @media (hover: none) and (pointer: coarse) {
    .by-touch {
      display: inline;
    }

    .by-keys {
      display: none;
    }
  }
`;
