import { css } from 'lit';

export const previewStyles = css`
  :host {
    gap: 0.75em;
    align-items: start;
  }

  /* The lesson takes the window's height, so the Back button stands beside it where it can. */
  @container (width >= 64em) {
    :host {
      grid-template-columns: auto minmax(0, 1fr);
    }

    .actions {
      flex-direction: column;
      align-items: stretch;
      width: min-content;
      margin-top: 1em;
    }

    button {
      white-space: nowrap;
    }
  }
`;
