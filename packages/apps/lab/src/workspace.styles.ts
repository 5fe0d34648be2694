import { css } from 'lit';

export const workspaceStyles = css`
  .container {
    container-type: inline-size;
  }

  .workspace {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
  }

  .writing {
    display: flex;
    flex-direction: column;
    gap: var(--_gap);
  }

  tetris-lab-editor {
    height: clamp(16em, 60svh, 28em);
  }

  .toolbar {
    display: flex;
    flex-wrap: wrap;
    gap: 2px var(--_gap);
    align-items: center;
  }

  .reset {
    margin-inline-start: auto;
    border-color: transparent;
    padding-inline: 0.4em;
    background: none;
    color: var(--_highlight);
  }

  .status {
    flex: 1 0 100%;
    min-height: 1.35em;
  }

  summary {
    width: fit-content;
    min-height: var(--_target);
    padding-block: 0.7em;
    color: var(--_highlight);
    font-weight: 600;
    cursor: pointer;
  }

  .reference {
    margin-top: calc(-1 * var(--_gap));
  }

  .reference dd {
    margin-bottom: 0.5em;
    color: var(--_muted);
  }

  .result {
    position: relative;
    scroll-margin-block: 4.5em 1em;
  }

  /* A quick run is over before the last result fades. */
  .result[aria-busy='true'] {
    opacity: 0.5;
    transition: opacity 0.2s 0.3s;
  }

  @container (width >= 43.8em) {
    .workspace {
      grid-template: minmax(0, 1fr) / minmax(0, 6fr) minmax(0, 5fr);
      height: var(--_workspace-height);
    }

    .result {
      --_header-position: sticky;
      isolation: isolate;
    }

    tetris-lab-editor {
      flex: 1 0 14em;
      height: auto;
      min-height: 0;
    }

    /* The padding leaves room for focus rings. */
    .writing,
    .result {
      position: relative;
      margin: -6px;
      padding: 6px;
      overflow-y: auto;
    }
  }
`;
