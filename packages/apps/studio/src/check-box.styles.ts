import { css } from 'lit';

export const checkBoxStyles = css`
  .check {
    display: flex;
    align-items: center;
    width: fit-content;
    cursor: pointer;
  }

  .check:has(:disabled) {
    color: var(--_muted);
    cursor: default;
  }

  /* The target is larger than the box that is drawn in it. */
  [type='checkbox'] {
    position: relative;
    flex: none;
    width: 44px;
    height: 44px;
    margin: 0;
    margin-inline-start: -10px;
    cursor: inherit;
    appearance: none;
  }

  [type='checkbox']::before {
    position: absolute;
    inset: 10px;
    border: 2px solid var(--_muted);
    border-radius: 4px;
    content: '';
  }

  [type='checkbox']:checked::before {
    border-color: var(--_highlight);
    background: var(--_highlight);
  }

  [type='checkbox']:checked::after {
    position: absolute;
    inset: 13px 18px 17px;
    border: solid var(--_surface);
    border-width: 0 3px 3px 0;
    content: '';
    rotate: 45deg;
  }
`;
