import { css } from 'lit';

export const stepsStyles = css`
  .steps {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    align-content: start;
    overflow-wrap: break-word;
  }

  .summary {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.5em;
    margin-bottom: 0.2em;
  }

  .summary .icon {
    border: 2px solid;
    border-radius: 50%;
    padding: 0.12em;
    color: var(--_danger);
    stroke-width: 3.5;
  }

  .won .icon {
    color: var(--_highlight);
  }

  .reason {
    font-size: 0.88em;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1em;
  }

  .caption b,
  .stale {
    color: var(--_text);
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    align-items: center;
  }

  .controls button {
    padding: 0;
  }

  /* The text lies on the upper part of the slider, which keeps its whole height as a target. */
  .track {
    display: grid;
    flex: 1 1 10.5em;
    grid-template-columns: minmax(0, 1fr);
    margin-left: 0.3em;
  }

  .track > * {
    grid-area: 1 / 1;
  }

  .track p {
    font-size: 0.88em;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
  }

  input {
    width: 100%;
    height: var(--_target);
    margin: 0;
    background: none;
    font: inherit;
    translate: 0 0.55em;
    accent-color: var(--_highlight);
    cursor: pointer;
  }

  .stale {
    border-inline-start: 3px solid var(--_accent);
    padding-inline-start: 0.6em;
  }
`;
