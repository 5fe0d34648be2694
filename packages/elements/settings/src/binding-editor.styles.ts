import { css } from 'lit';
import { rowStyles } from '@tetris-elements/ui/settings';

export const bindingEditorStyles = css`
  ${rowStyles}

  .row.bindings {
    column-gap: 0.4em;
    padding-block: 3px;
  }

  .bindings .label {
    font-size: 0.92em;
    line-height: 1.15;
    overflow-wrap: break-word;
  }

  .keys {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin-inline-start: auto;
  }

  .key {
    gap: 0.15em;
    border: 1px solid var(--_muted);
    border-bottom-width: 3px;
    border-radius: calc(var(--_radius) * 0.6);
    padding: 0 0.3em;
    background: var(--_surface);
    color: var(--_text);
    font-size: 0.92em;
  }

  .key.free {
    border: 1px dashed var(--_muted);
    background: none;
    color: var(--_highlight);
  }

  .key .diamond {
    width: 1.1em;
    stroke-width: 4;
  }

  .diamond :last-child {
    stroke: var(--_highlight);
    stroke-width: 10;
  }

  .row > p:empty {
    padding: 0;
  }
`;
