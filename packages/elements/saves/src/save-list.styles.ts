import { css } from 'lit';
import { blockStyles } from '@tetris-elements/tetris-ui/blocks';
import { messageStyles } from './message.styles.js';

export const saveListStyles = css`
  ${blockStyles}
  ${messageStyles}

  .saves {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
  }

  .saves:focus-visible {
    outline: none !important;
  }

  .saves ul {
    position: relative;
    display: grid;
    gap: 0.4em;
    /* The list scrolls by itself, so that the buttons below it stay in view. */
    max-height: max(7em, min(30em, 100vh - 18em));
    margin: -6px;
    padding: 6px;
    overflow-y: auto;
    scrollbar-width: thin;
    container-type: inline-size;
    contain-intrinsic-width: 24em;
  }

  .saves li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    background: var(--_panel);
  }

  .summary,
  button.summary {
    display: flex;
    flex: 1 1 11em;
    gap: min(0.8em, 14px);
    align-items: center;
    justify-content: start;
    border: 0;
    padding: min(0.5em, 10px);
    background: none;
    color: inherit;
    font-weight: 400;
    text-align: start;
  }

  .blocks {
    flex: none;
    grid-template: repeat(20, 1fr) / repeat(10, 1fr);
    width: 40px;
    height: 80px;
    border-radius: calc(var(--_radius) / 3);
    background: var(--_field);
    overflow: hidden;
  }

  .summary .blocks i {
    margin: 0;
    border-radius: 0;
    background: var(--_color);
  }

  .load-label {
    order: 1;
    border-radius: var(--_radius);
    padding: 0.35em 0.7em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 0.9em;
    font-weight: 600;
  }

  /* In a narrow row the label goes under the facts. */
  @container (width < 23em) {
    button.summary {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      row-gap: 0.3em;
    }

    .summary .blocks {
      grid-row: span 2;
    }

    .load-label {
      justify-self: start;
      padding-block: 0.2em;
    }
  }

  .facts {
    display: grid;
    flex: 1;
    gap: 0.15em;
    overflow-wrap: anywhere;
  }

  button .facts b {
    color: var(--_highlight);
  }

  .facts span {
    color: var(--_muted);
    font-size: 0.85em;
  }

  .tools {
    display: grid;
  }

  @container (width < 15em) {
    .tools {
      display: flex;
    }
  }

  .none {
    padding-block: 1.5em;
    color: var(--_muted);
    text-align: center;
  }

  .footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em var(--_gap);
    justify-content: space-between;
  }

  .footer > [role='status'] {
    width: 100%;
  }

  .footer > button {
    flex: 1 1 auto;
  }

  .pager {
    display: flex;
    flex: 99 1 auto;
    align-items: center;
    justify-content: space-between;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  [dir='rtl'] .pager .icon {
    scale: -1 1;
  }
`;
