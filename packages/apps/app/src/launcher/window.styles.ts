import { css } from 'lit';

/** The dialog fills the browser's window, so what shows of it is the backdrop. */
export const windowStyles = css`
  dialog {
    --tetris-page-bar: 0px;
    width: auto;
    max-width: none;
    height: auto;
    max-height: none;
    margin: 0;
    border: 0;
    padding: 0 clamp(0px, 5vw - 18px, 16px);
    background: #06131ad9;
    /* The page's font may have been chosen for a sidebar. */
    font-size: medium;
    cursor: auto;
    overscroll-behavior: contain;
    pointer-events: auto;
    animation: appear 0.16s ease-out;
  }

  dialog[open] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
  }

  dialog::backdrop {
    background: none;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
