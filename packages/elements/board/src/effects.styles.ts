import { css } from 'lit';

/** Each effect is an animation that ends invisible, so nothing has to remove it and nothing keeps running. */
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

  .trail {
    opacity: 0;
    animation: flash 0.32s ease-out;
  }

  .trail b {
    background: linear-gradient(#0000, var(--_color));
  }

  .burst b {
    margin: 22%;
    border-radius: var(--_block-radius);
    background: var(--_color-i);
    opacity: 0;
    animation: spark 0.6s cubic-bezier(0.1, 0.6, 0.4, 1);
  }

  .burst b:nth-of-type(2n) {
    background: var(--_color-o);
  }

  .burst b:nth-of-type(3n) {
    background: var(--_color-t);
  }

  .burst b:nth-of-type(4n + 1) {
    background: var(--_color-s);
  }

  .feat,
  .level-up,
  .countdown {
    position: absolute;
    color: var(--_on-field);
    font-weight: 800;
    line-height: 1.15;
    text-align: center;
  }

  .feat {
    inset: 22% 0 auto;
    font-size: max(12px, var(--_size) * 0.95);
    text-shadow:
      0 0.08em var(--_field),
      0 0 0.5em var(--_field);
  }

  .level-up {
    inset: 12% 0 auto;
    padding: 0.2em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: max(12px, var(--_size));
  }

  /* The countdown stands below the rows where a piece enters. */
  .countdown {
    inset: 26% 25% auto;
    display: grid;
    place-content: center;
    aspect-ratio: 1;
    border: 0.08em solid var(--_color-s);
    border-radius: 50%;
    background: var(--_field);
    font-size: calc(var(--_size) * 3);
    animation: beat 0.3s ease-out;
  }

  .beat-2 {
    border-color: var(--_color-o);
  }

  .beat-3 {
    border-color: var(--_color-t);
  }

  /* Without motion, the texts stay until the next lock. */
  @media (prefers-reduced-motion: no-preference) {
    .feat {
      opacity: 0;
      animation: feat 1.5s;
    }

    .level-up {
      opacity: 0;
      animation: banner 1.4s;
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

  @keyframes spark {
    0%,
    60% {
      opacity: 1;
    }

    to {
      transform: translate(calc(var(--_across) * 45%), calc(var(--_lift) * -110%))
        rotate(calc(var(--_across) * 50deg)) scale(0.4);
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

  @keyframes banner {
    from {
      translate: -100%;
    }

    15%,
    80% {
      opacity: 0.92;
      translate: 0;
    }

    to {
      translate: 100%;
    }
  }

  @keyframes beat {
    from {
      opacity: 0.3;
      scale: 1.5;
    }
  }
`;
