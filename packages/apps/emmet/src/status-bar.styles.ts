import { css } from 'lit';

export const statusBarStyles = css`
  .status-bar {
    display: flex;
    flex-wrap: wrap;
    grid-area: status;
    gap: 0 0.8em;
    align-items: center;
    padding-inline: 4px;
  }

  .points {
    display: inline-block;
    min-width: 3ch;
    color: var(--_highlight);
    font-size: 1.35em;
    line-height: 1.1;
  }

  .progress-bar {
    flex: 1;
    height: 0.5em;
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    background: var(--_panel);
    overflow: hidden;
  }

  .progress-bar::before {
    display: block;
    width: var(--_done);
    height: 100%;
    background: var(--_highlight);
    content: '';
    forced-color-adjust: none;
    transition: width 0.3s;
  }

  .lives,
  .heart {
    display: flex;
    gap: 2px;
    color: var(--_danger);
  }

  .heart:not(.lost) .icon {
    fill: currentColor;
  }

  .lost {
    color: var(--_muted);
  }
`;
