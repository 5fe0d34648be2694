import { css } from 'lit';

/** The base styles that the arena's elements share. */
export const sectionStyles = css`
  section,
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    align-content: start;
  }

  /* An empty status line takes no row. */
  .blank {
    margin-top: -0.6em;
  }

  [role='status']:focus {
    outline: none;
  }

  .caption.problem {
    color: var(--_danger);
  }

  .caption.equal-code {
    color: var(--_highlight);
    font-weight: 600;
  }
`;
