import { css } from 'lit';

/** What several elements of the Write tab have. */
export const sharedStyles = css`
  /* A live region must be in the page before its text changes, but need not leave a gap. */
  .stack > :is([role='status'], [role='alert']):empty {
    position: absolute;
  }

  .tools {
    display: flex;
  }

  .status-icon {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.15em;
    height: 1.15em;
    border-radius: 50%;
    background: var(--_muted);
    color: var(--_surface);
    vertical-align: -0.2em;
    forced-color-adjust: none;
  }

  .status-icon .icon {
    width: 72%;
    height: 72%;
    stroke-width: 3;
  }

  .status-icon.good {
    background: #2b8226;
    color: #fff;
  }

  .status-icon.bad {
    background: var(--_danger);
  }
`;
