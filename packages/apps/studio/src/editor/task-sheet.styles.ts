import { css } from 'lit';

export const taskSheetStyles = css`
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em 1.5em;
    padding-top: 0.4em;
  }

  .sheet > .bar {
    grid-column: 1 / -1;
    gap: 0;
    margin-bottom: -0.4em;
  }

  .position {
    display: grid;
    gap: 0.4em;
    align-content: start;
    justify-self: center;
    width: min(100%, 19.5em);
  }

  .position .actions {
    gap: 0.35em;
  }

  .position .actions button {
    flex: 1 1 auto;
    padding-inline: 0.5em;
  }

  .position [aria-pressed='true'] {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  @container (width >= 46em) {
    .with-position {
      grid-template-rows: auto auto 1fr;
      grid-template-columns: 19.5em minmax(0, 1fr);
    }

    .position {
      grid-row: span 2;
    }
  }

  .queue {
    display: flex;
    gap: 0.55em;
    align-items: center;
    height: 2em;
    border-radius: calc(var(--_radius) / 2);
    padding-inline: 0.6em;
    background: var(--_field);
    color: var(--_on-field);
    font-weight: 700;
  }

  .blocks {
    grid-auto-rows: 0.52em;
    grid-auto-columns: 0.52em;
  }

  .piece-buttons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(var(--_target), min(4em, 20%)), 1fr));
    gap: 0.35em;
  }

  .piece-buttons button:not(.quiet) {
    padding: 0;
    background: var(--_field);
    color: var(--_on-field);
  }

  .verdict {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 0.7em;
    align-items: center;
  }

  /* Room for two lines, so that nothing moves when an answer comes. */
  .verdict > .sign + div {
    display: grid;
    flex: 1 1 12em;
    align-content: center;
    min-height: 2.6em;
  }

  .verdict b {
    display: block;
  }

  .verdict .caption {
    display: block;
  }

  .verdict .actions {
    margin-inline-start: auto;
  }

  .sign {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.15em;
    height: 1.15em;
    border-radius: 50%;
    background: var(--_muted);
    color: var(--_surface);
    vertical-align: -0.2em;
    forced-color-adjust: none;
  }

  .verdict .sign {
    font-size: 1.8em;
  }

  .sign .icon {
    width: 72%;
    height: 72%;
    stroke-width: 3;
  }

  .sign.good {
    background: #2b8226;
    color: #fff;
  }

  .sign.bad {
    background: var(--_danger);
  }
`;
