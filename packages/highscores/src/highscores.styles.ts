import { css } from 'lit';

export const highscoresStyles = css`
  .skin {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  /* Only the list fills a given height. */
  :host([view='entry']) .skin {
    height: auto;
  }
`;
