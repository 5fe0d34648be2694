import { css } from 'lit';
import { fittedFont } from '../widgets/index.js';

export const dialogStyles = css`
  :host {
    display: contents;
  }

  :host(.wide) {
    --_dialog-width: 32em;
  }

  @media (height < 32em) {
    :host(.wide) {
      --_dialog-width: 45em;
    }
  }

  dialog {
    --_padding: min(1.4em, 4.5vw);
    width: var(--_dialog-width, 27em);
    max-width: calc(100% - 16px);
    max-height: calc(100% - 16px);
    border: 1px solid var(--_edge);
    border-radius: calc(var(--_radius) * 1.4);
    padding: calc(var(--_padding) * 0.7) var(--_padding) var(--_padding);
    background: var(--_surface);
    box-shadow: 0 1em 3em #0006;
    color: inherit;
    overflow-wrap: break-word;
    overscroll-behavior: contain;
    animation: rise 0.16s ease-out;
  }

  /* A dialog with buttons at its foot grows only as far as leaves them in view. One for reading may scroll. */
  :host(:is(.fitted, [question])) dialog {
    --_target: max(44px, min(2.75em, 56px, 7svh));
    font-size: ${fittedFont('min(3svh, 5vw)')};
  }

  @media (height < 34em) {
    :host(:is(.fitted, [question])) dialog {
      font-size: ${fittedFont('min(4.8svh, 2.6vw)')};
    }
  }

  dialog::backdrop {
    background: #06131a99;
  }

  .top {
    display: flex;
    gap: var(--_gap);
    align-items: center;
    justify-content: space-between;
    min-height: var(--_target);
    margin-bottom: 0.4em;
  }

  /* The close button stays in view while a long dialog scrolls, where the window has room for that. */
  @media (height >= 20em) {
    dialog {
      scroll-padding-block: calc(var(--_target) + 1em) 8px;
    }

    .top {
      position: sticky;
      top: calc(var(--_padding) * -0.7);
      z-index: 2;
      margin-inline: calc(var(--_padding) * -1);
      padding-inline: var(--_padding);
      background: var(--_surface);
    }
  }

  .top button {
    flex: none;
    margin-inline-end: -8px;
  }

  h2 {
    min-width: 0;
    font-size: min(1.35em, 7.5vw);
    line-height: 1.2;
  }

  #heading:focus {
    outline: none;
  }

  slot[name='actions'] {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--_gap);
  }

  /* A dialog inside this one has a width of its own. */
  slot {
    --_dialog-width: initial;
  }

  ::slotted([slot='actions']) {
    flex: 1 1 auto;
    margin-top: 1em;
  }

  @keyframes rise {
    from {
      translate: 0 0.6em;
    }
  }
`;
