import { css } from 'lit';

export const inputPromptStyles = css`
  .input-area {
    display: grid;
    gap: 0.3em;
    border: 3px dashed var(--_line);
    border-radius: var(--_radius);
    padding: 1.4em var(--_gap) 1.1em;
    text-align: center;
  }

  .input-area:focus {
    border: 3px solid var(--_focus);
    outline: none;
  }

  .problem {
    color: var(--_danger);
  }
`;
