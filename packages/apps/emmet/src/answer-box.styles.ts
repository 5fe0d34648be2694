import { css } from 'lit';
import { visuallyHiddenStyles } from '@tetris-elements/ui/theme';
import { codeStyles } from './code.styles.js';

export const answerBoxStyles = css`
  ${visuallyHiddenStyles}
  ${codeStyles}

  .box {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: box;
    min-width: 0;
    container-type: inline-size;
  }

  /* The sample takes the room that is left and scrolls, so the keys never move. */
  .panes {
    position: relative;
    display: grid;
    flex: 1 1 3.5em;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    border-radius: var(--_radius) var(--_radius) 0 0;
    /* A gradient at the bottom shows that there is more. A layer that scrolls with the code hides it at the end. */
    background:
      linear-gradient(var(--_field), var(--_field)) bottom / 100% 0.8em no-repeat local,
      linear-gradient(transparent, var(--_code-line)) bottom / 100% 0.7em no-repeat;
    overflow-y: auto;
    contain: size;
    scrollbar-color: var(--_code-muted) transparent;
    scrollbar-width: thin;
  }

  .box .panes:focus-visible {
    outline-offset: -3px;
  }

  .panes > div {
    padding: 0.5em var(--_inset);
  }

  .panes > div + div {
    border-inline-start: 1px solid var(--_code-line);
  }

  .panes .code {
    font-size: clamp(0.9em, 2.9cqi, 1.2em);
  }

  .two .code {
    font-size: clamp(0.78em, 2.3cqi, 1.05em);
  }

  .panes .caption {
    margin-bottom: 0.3em;
  }

  .feedback {
    display: grid;
    gap: 0.2em;
    padding: 0.4em var(--_inset);
    font-size: clamp(min(0.85em, 4.4cqi), 2.6cqi, 1em);
    overflow-wrap: anywhere;
  }

  .outcome {
    animation: slide-in 0.2s ease-out;
  }

  .right b {
    color: var(--_code-right);
  }

  .wrong b {
    color: var(--_code-wrong);
  }

  .tip {
    color: var(--_code-muted);
  }

  .symbol {
    border: 1px solid var(--_code-line);
    border-radius: calc(var(--_radius) / 3);
    padding: 0 0.35em;
    color: var(--_code-symbol);
    font: 700 1em var(--_code-font);
    white-space: nowrap;
  }

  .answer {
    display: flex;
    gap: 6px;
    margin: 0 6px 6px;
  }

  .answer input {
    flex: 1;
    width: 0;
    min-height: var(--_target);
    border: 1px solid var(--_code-muted);
    border-radius: calc(var(--_radius) * 0.7);
    padding: 0 calc(var(--_inset) - 6px);
    background: var(--_grid);
    color: inherit;
    /* Under 16 px a phone zooms in on focus. */
    font: max(16px, clamp(1em, 2.9cqi, 1.2em)) var(--_code-font);
    font-variant-ligatures: none;
    text-overflow: ellipsis;
  }

  .box .answer input:focus-visible {
    outline-width: 2px;
    outline-offset: -1px;
  }

  .answer ::placeholder {
    color: var(--_code-muted);
    opacity: 1;
  }

  .answer button {
    border-radius: calc(var(--_radius) * 0.7);
  }

  @keyframes slide-in {
    from {
      translate: 0 0.4em;
    }
  }
`;
