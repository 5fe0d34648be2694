import { css } from 'lit';

export const signsStyles = css`
  .sign {
    display: inline-grid;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) / 2.5);
    background: none;
    color: var(--_muted);
    font-weight: 700;
    white-space: nowrap;
  }

  .sign.solved {
    background: var(--_on-button);
    color: var(--_surface);
  }

  .sign.helped {
    background: var(--_button);
    color: var(--_on-button);
    font-weight: 400;
    letter-spacing: -0.08em;
  }

  .sign.copy {
    border: 2px solid;
    color: var(--_danger);
  }

  .sign.no-replay {
    border: 2px dotted;
    color: inherit;
  }

  .sign.mismatch {
    background: var(--_danger);
    color: var(--_surface);
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 1.3em;
    font-size: 0.85em;
  }
`;
