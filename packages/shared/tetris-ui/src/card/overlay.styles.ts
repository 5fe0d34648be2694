import { css } from 'lit';
import { menuStyles } from '@tetris-elements/ui/widgets';

/** A box of class `overlay` lies on the field, and holds a menu and some text. */
export const overlayStyles = css`
  ${menuStyles}

  .overlay {
    z-index: 1;
    display: flex;
    flex-direction: column;
    gap: min(0.8em, 1.4svh);
    align-items: center;
    justify-content: center;
    padding-block: 6px;
    color: var(--_on-field);
    text-align: center;
    container-type: inline-size;
  }

  .overlay > * {
    font-size: clamp(11px, 9.5cqi, 1em);
  }

  /* The field keeps its colours, so its text does too, and a focus ring must lie on the button to be seen. */
  @media (forced-colors: active) {
    .overlay > :not(.menu) {
      color: var(--_on-field);
      forced-color-adjust: none;
    }

    .menu button:focus-visible {
      outline-offset: -7px;
    }
  }
`;
