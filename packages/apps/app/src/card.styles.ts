import { css } from 'lit';

export const appCardStyles = css`
  .intro,
  .notice {
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .apart {
    display: flex;
  }

  /* The save's message lies over the title. */
  .tools {
    --_message-anchor: static;
    position: relative;
  }

  .notice {
    padding: 3px 6px;
    color: var(--_muted);
    font-size: 0.68em;
    line-height: 1.2;
    text-align: center;
    contain: inline-size;
  }

  .launcher {
    display: block;
    width: 4.5em;
    height: 4.5em;
    margin: 8px auto;
    border-radius: 22%;
    padding: 4px;
    background: var(--_field);
  }
`;
