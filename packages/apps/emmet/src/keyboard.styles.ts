import { css } from 'lit';

/** The gap between two keys is their clear border, so eight targets of 44 px fit a phone and no tap falls between. */
export const keyboardStyles = css`
  .keyboard {
    --_key: max(44px, min(2.75em, 52px, 7svh));
    display: flex;
    flex-wrap: wrap;
    grid-area: keyboard;
    align-self: end;
    margin: -2px;
    container-type: inline-size;
  }

  .keys,
  .words {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    justify-content: center;
    min-width: 0;
  }

  .keyboard button {
    flex: 1 0 max(44px, 12.4%);
    min-width: 44px;
    min-height: var(--_key);
    border: 2px solid transparent;
    border-radius: calc(var(--_radius) * 0.8);
    padding: 0;
    background-clip: padding-box;
    box-shadow: inset 0 0 0 1px var(--_edge);
    font: 600 min(1.15em, 28px) / 1 var(--_code-font);
    font-variant-ligatures: none;
  }

  .keyboard button:focus-visible {
    outline-offset: -2px;
  }

  /* Half a row is visible where a long task has more words than fit. */
  .words {
    max-height: calc(2.5 * var(--_key));
    overflow-y: auto;
  }

  .keyboard .words button {
    flex: none;
    min-width: max(44px, 8%);
    max-width: 100%;
    padding-inline: 0.5em;
    background-color: var(--_field);
    box-shadow: inset 0 0 0 1px var(--_code-line);
    color: var(--_on-field);
    font-size: min(1em, 26px, 5cqi);
    overflow-wrap: anywhere;
  }

  .keyboard .tool {
    background-color: var(--_panel);
    color: var(--_text);
    font-size: min(0.9em, 20px);
  }

  .keyboard .tool[aria-pressed='true'],
  .keyboard :is(.keys, .words) button:active {
    background-color: var(--_accent);
    color: var(--_on-accent);
  }

  .keyboard .space {
    flex-grow: 6;
  }

  .keyboard .erase {
    flex-grow: 2;
  }

  /* Narrower keys serve better than more rows, which would leave the sample no room. */
  @container (width < 352px) {
    .keyboard .keys button {
      flex-basis: 12.4%;
      min-width: 0;
    }
  }

  /* Six rows of keys and the header must fit the window. */
  @media (height < 20.5em) {
    .keyboard {
      --_key: max(32px, (100svh - 58px) / 6);
    }
  }

  @container (width >= 720px) {
    .keyboard button {
      flex-basis: 6.2%;
    }

    .lower {
      flex: 0 0 43.75%;
    }

    .edits {
      flex: 1 1 50%;
    }
  }
`;
