import { css } from 'lit';

export const successStyles = css`
  .place {
    grid-area: success;
  }

  .fresh {
    position: sticky;
    bottom: 0;
    z-index: 2;
  }

  .success {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
    align-items: center;
    margin: calc(var(--_tile) / 2) var(--_tile) var(--_tile);
    border: 2px solid var(--_line);
    border-radius: var(--_radius);
    padding: calc(var(--_tile) * 0.75);
    background: var(--_surface);
  }

  .fresh .success {
    border-color: var(--_accent);
    box-shadow: var(--_shadow);
    animation: rise 0.25s ease-out;
  }

  .mark {
    display: flex;
    border-radius: calc(var(--_radius) * 3);
    padding: 0.45em;
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .mark .icon {
    stroke-width: 3;
  }

  p {
    flex: 99 1 6em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  b {
    display: block;
    font-size: 1.2em;
  }

  button {
    flex: 1 1 auto;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 0.5em;
    }
  }
`;
