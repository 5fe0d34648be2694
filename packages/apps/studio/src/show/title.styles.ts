import { css } from 'lit';

/** The title card. */
export const titleStyles = css`
  .title-card {
    display: flex;
    flex-direction: column;
    gap: 1.2em;
    align-items: center;
    max-width: 72em;
    margin: auto;
    padding: 1em;
    text-align: center;
    animation: appear 0.6s ease-out;
  }

  .pieces {
    display: flex;
    gap: 1.2em;
    align-items: center;
    font-size: min(1em, 2.2vw);
  }

  .pieces .blocks {
    grid-auto-rows: min-content;
  }

  .pieces i {
    width: 1.2em;
    height: 1.2em;
    margin: 0.05em;
  }

  .title {
    font-size: calc(min(5.5em, 11vw) * var(--_shrink));
    font-weight: 800;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }

  .description {
    max-width: 38em;
    color: var(--_gold);
    font-size: 1.5em;
    line-height: 1.3;
  }

  .title-card ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    justify-content: center;
    max-width: 100%;
    font-size: max(12px, 1.4em * var(--_shrink));
  }

  .title-card li {
    --_fits: 22;
    max-width: min(100%, 18em);
    border-radius: 0.25em;
    padding: 0.3em 0.7em;
    background: var(--_plate);
  }

  label {
    display: flex;
    gap: 0.6em;
    align-items: center;
    min-height: 44px;
    color: var(--_soft);
    font-size: max(14px, 0.85em);
    cursor: pointer;
  }

  input {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    font: inherit;
    accent-color: var(--_gold);
  }
`;
