import { css } from 'lit';

export const markStyles = css`
  .mark {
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

  .mark.solved {
    background: var(--_on-button);
    color: var(--_surface);
  }

  .mark.helped {
    background: var(--_button);
    color: var(--_on-button);
    font-weight: 400;
    letter-spacing: -0.08em;
  }

  .mark.copy {
    border: 2px solid;
    color: var(--_danger);
  }

  .mark.no-replay {
    border: 2px dotted;
    color: inherit;
  }

  .mark.mismatch {
    background: var(--_danger);
    color: var(--_surface);
  }
`;
