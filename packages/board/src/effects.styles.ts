import { css } from 'lit';

export const effectStyles = css`
  .flashes {
    opacity: 0;
    animation: flash 0.18s ease-out;
  }

  .flashes b {
    border-radius: 3px;
    background: var(--_on-field);
  }

  .rows {
    animation: sweep 0.34s ease-out;
  }

  .feat {
    position: absolute;
    inset: 22% 0 auto;
    color: var(--_on-field);
    font-size: 1.15em;
    font-weight: 800;
    text-align: center;
    text-shadow: 0 0 0.4em var(--_field);
  }

  @media (prefers-reduced-motion: no-preference) {
    .feat {
      opacity: 0;
      animation: feat 1.5s;
    }
  }

  @keyframes flash {
    from {
      opacity: 0.55;
    }
  }

  @keyframes sweep {
    from {
      opacity: 0.85;
    }

    to {
      scale: 0.2 1;
    }
  }

  @keyframes feat {
    from {
      scale: 0.7;
    }

    10%,
    70% {
      opacity: 1;
      scale: 1;
    }
  }
`;
