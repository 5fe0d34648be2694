import { css } from 'lit';

export const taskPanelStyles = css`
  section.box {
    column-gap: 1.5em;
    padding-top: 0.4em;
  }

  .bar {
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

  .status {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 0.7em;
    align-items: center;
  }

  /* Room for two lines, so that nothing moves when an answer comes. */
  .texts {
    display: grid;
    flex: 1 1 12em;
    align-content: center;
    min-height: 2.6em;
  }

  .status-icon {
    font-size: 1.8em;
  }

  .texts :is(b, .caption) {
    display: block;
  }

  .status .actions {
    margin-inline-start: auto;
  }
`;
