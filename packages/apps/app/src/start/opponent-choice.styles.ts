import { css } from 'lit';

export const opponentChoiceStyles = css`
  :host {
    display: block;
    color: var(--_text);
  }

  .opponent-choice {
    display: grid;
    grid-template: 'weaker level stronger' auto 'beaten beaten beaten' auto / auto 1fr auto;
    gap: 2px 4px;
    align-items: center;
    padding: 4px;
    text-align: center;
  }

  button {
    min-width: 44px;
    min-height: 44px;
    padding: 0;
  }

  [part~='weaker'] {
    grid-area: weaker;
  }

  [part~='stronger'] {
    grid-area: stronger;
  }

  output {
    grid-area: level;
    color: var(--_highlight);
    font-weight: 800;
    line-height: 1.1;
  }

  /* On the field there is no caption, and no room for a larger name. */
  output:has(~ .caption) {
    font-size: 1.25em;
  }

  .caption {
    grid-area: beaten;
    line-height: 1.2;
  }

  @container (width < 13em) {
    .opponent-choice {
      grid-template: 'level level' auto 'weaker stronger' auto 'beaten beaten' auto / 1fr 1fr;
    }
  }
`;
