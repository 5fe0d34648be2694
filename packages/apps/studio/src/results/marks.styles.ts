import { css } from 'lit';

export const markStyles = css`
  .mark {
    position: relative;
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

  .mark.further {
    border: 2px solid;
    color: var(--_danger);
    letter-spacing: -0.2em;
    text-indent: -0.2em;
  }

  /* The sign stands in a corner, so that the mark itself stays in view. */
  .mark.equal::after {
    position: absolute;
    inset: -1px -1px auto auto;
    width: 1.1em;
    border: 1px solid;
    border-radius: 50%;
    background: var(--_surface);
    color: var(--_danger);
    font-size: 0.75em;
    letter-spacing: 0;
    line-height: 1;
    text-align: center;
    text-indent: 0;
    content: '=';
  }

  span.mark.equal {
    border-color: var(--_line);
  }

  .mark:is(.no-replay, .no-answer, .unchecked) {
    border: 2px dotted;
    color: inherit;
  }

  .mark.mismatch {
    background: var(--_danger);
    color: var(--_surface);
  }
`;
