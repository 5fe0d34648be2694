import { css } from 'lit';

/** The styles of a form that shows one group at a time, with a tab for each. */
export const sectionStyles = css`
  .container {
    container: settings / inline-size;
    /* Without this, a page that sizes the form by its content would give it no width. */
    contain-intrinsic-inline-size: min(19em, 60vw);
  }

  .sections {
    display: flex;
    flex-direction: column;
    gap: calc(var(--_gap) / 2);
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .sections .form {
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .sections .group {
    overflow-y: auto;
    scroll-padding-block: 8px;
    scrollbar-width: thin;
  }

  .tabs {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 2px;
  }

  .tabs button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0;
    min-width: 44px;
    min-height: 44px;
    border-color: transparent;
    border-radius: calc(var(--_radius) * 0.7);
    padding: 2px 3px;
    background: none;
    color: var(--_text);
    font-weight: 400;
  }

  .tabs span {
    font-size: max(0.75em, 11px);
  }

  .tabs .icon {
    color: var(--_highlight);
  }

  .tabs [aria-selected='true'] {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .tabs [aria-selected='true'] .icon {
    color: inherit;
  }

  .tabs :focus-visible {
    z-index: 1;
  }

  /* All sections have one height, so that the tabs of a centred dialog stay under the pointer. */
  @media (height >= 20em) {
    .sections {
      --_dialog-frame: calc(20px + var(--_target) + 0.4em + min(2.4em, 7.7vw));
      height: max(230px, min(var(--_tallest, 35em), 100dvh - var(--_dialog-frame)));
    }
  }

  /* The heading under the tabs names the selected tab. */
  @container settings (width < 17.5em) {
    .tabs button {
      flex: 0 0 max(44px, 20% - 2px);
    }

    .tabs span {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  @media (height >= 36em) {
    @container settings (width >= 28em) {
      .sections {
        --_tallest: 29em;
        flex-direction: row;
        gap: var(--_gap);
      }

      /* The padding keeps the focus ring clear of the edge that clips it. */
      .tabs {
        flex-flow: column nowrap;
        margin: -5px;
        padding: 5px;
        overflow-y: auto;
      }

      .tabs button {
        flex: none;
        flex-direction: row;
        gap: 0.45em;
        justify-content: start;
        padding-inline: 0.5em 0.6em;
        font-weight: 600;
      }

      .tabs span {
        font-size: 0.88em;
      }
    }
  }

  @media (forced-colors: active) {
    .tabs button {
      border-color: Canvas;
    }

    .tabs [aria-selected='true'] {
      border: 2px solid Highlight;
    }
  }
`;
