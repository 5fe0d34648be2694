import { css } from 'lit';

export const challengeNoteStyles = css`
  .challenge {
    display: grid;
    margin-bottom: 4px;
    border-bottom: 1px solid var(--_line);
    padding: 0.1em 0.3em 0.3em;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .challenge b {
    color: var(--_highlight);
    font-weight: 800;
  }

  .challenge small {
    color: var(--_muted);
    font-size: 0.82em;
  }
`;
