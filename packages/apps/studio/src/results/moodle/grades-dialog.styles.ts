import { css } from 'lit';

export const gradesDialogStyles = css`
  tetris-dialog {
    --_dialog-width: 36em;
  }

  .steps {
    gap: 0.9em;
    overflow-wrap: anywhere;
  }

  section.stack {
    gap: 0.2em;
  }

  h3 {
    font-size: 1em;
  }

  li {
    border-top: 1px solid var(--_line);
    padding-block: 0.3em;
  }

  .line {
    display: flex;
    gap: 0.7em;
    align-items: center;
  }

  label.line {
    min-height: var(--_target);
    cursor: pointer;
  }

  .line input {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    margin: 0;
    accent-color: var(--_accent);
  }

  .who {
    flex: 1;
  }

  .who .caption {
    display: block;
  }

  .grade {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
`;
