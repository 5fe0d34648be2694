import { css } from 'lit';

/** The field is as wide as the element, unless that is given too little height, or a layout sets `--_opponent-width`. */
export const opponentStyles = css`
  :host {
    max-width: 14em;
  }

  .base,
  .panel {
    height: 100%;
  }

  .panel {
    display: flex;
    flex-direction: column;
    gap: 2px;
    align-items: center;
    justify-content: end;
    padding: 4px;
    background: var(--_field);
    forced-color-adjust: none;
  }

  .caption {
    flex: none;
    max-width: 100%;
    color: var(--_on-field);
    font-size: min(0.82em, 16px);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
    overflow: hidden;
  }

  /* This box shrinks in height, and the field with it. Container units would do, but Firefox loses them on a restyle. */
  .field-box {
    position: relative;
    width: min(100%, var(--_opponent-width, 100%));
    min-width: 40px;
    min-height: 0;
    aspect-ratio: 1 / 2;
  }

  /* Without "top", Chromium lays out the whole page for each change on the field, however it is contained. */
  .field {
    position: absolute;
    top: 0;
    left: 50%;
    height: 100%;
    aspect-ratio: 1 / 2;
    border-radius: 3px;
    background: var(--_grid);
    translate: -50%;
    contain: strict;
  }
`;
