import { css } from 'lit';

export const workNoticeStyles = css`
  .work {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.6em;
    align-items: center;
    border: 2px solid var(--_highlight);
    border-radius: calc(var(--_radius) * 0.7);
    padding: min(var(--_tile) / 2, 6px);
    font-size: 0.85em;
  }

  .work p {
    flex: 99 1 9em;
    padding-inline-start: 0.4em;
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .work button {
    flex: 1 1 6.5em;
    padding: 0 0.4em;
    line-height: 1.1;
    font-size: 1em;
  }
`;
