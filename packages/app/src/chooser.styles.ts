import { css } from 'lit';

export const chooserStyles = css`
  .chooser {
    display: grid;
    gap: min(0.5em, 1svh);
  }

  .chooser .caption {
    margin: 3px 2px 0;
  }

  /* Equal shares of a row, but none narrower than its word, whatever the font. */
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .options label {
    position: relative;
    display: grid;
    flex: 1 1 var(--_option, 3.6em);
    place-items: center;
    min-height: 44px;
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    padding-inline: 3px;
    background: var(--_panel);
    font-size: min(0.9em, 4.2cqi + 0.5em - 8px);
    font-weight: 600;
    text-align: center;
  }

  .options input {
    position: absolute;
    inset: -1px;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  /* Thicker as well as coloured, which is all that forced colours leave. */
  .options input:checked {
    border: 3px solid var(--_highlight);
  }

  .options .chosen {
    background: var(--_button);
    color: var(--_on-button);
  }
`;
