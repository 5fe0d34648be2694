import { css } from 'lit';
import { fittedFont } from '../widgets/index.js';
import { celebrationStyles } from './celebration.styles.js';
import { detailsStyles } from './details.styles.js';

export const resultDialogStyles = css`
  .result {
    --_space: var(--_gap);
    --_above: min(0.8em, 2cqi);
    --_inset: min(1.3em, 4cqi);
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15em, 100%), 1fr));
    gap: 0 1.2em;
    width: 23em;
    max-width: 100%;
    margin: auto;
    border: 1px solid var(--_edge);
    border-radius: calc(var(--_radius) * 1.4);
    padding: var(--_above) var(--_inset) var(--_inset);
    background: var(--_surface);
    box-shadow: 0 0.6em 2em #0005;
    color: inherit;
    font-size: ${fittedFont('min(3svh, 5.4vw)')};
    outline: none;
    overflow-wrap: break-word;
  }

  .result .top {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
  }

  .result .top button {
    flex: none;
  }

  .result .top button:last-child {
    margin-inline-end: -8px;
  }

  #outcome {
    flex: 1;
    min-width: 0;
    font-size: min(1.35em, 10cqi);
    line-height: 1.2;
    outline: none;
  }

  .figures,
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_space);
    margin-top: var(--_space);
  }

  .figures div {
    flex: 1 0 auto;
    text-align: center;
  }

  .figures dd {
    font-size: 1.25em;
    font-weight: 700;
  }

  .figures div:first-child {
    flex-basis: 100%;
  }

  .figures div:first-child dd {
    color: var(--_highlight);
    font-size: min(2.8em, 16vw, 6svh);
    line-height: 1.15;
  }

  .bottom {
    align-self: end;
  }

  .actions > button,
  .actions ::slotted(*) {
    flex: 1 1 auto;
  }

  .result button {
    padding-inline: min(0.7em, 2.5cqi);
    font-size: min(1em, 8vw);
    transition: opacity 0.15s;
  }

  @media (height < 42em) {
    .result {
      --_space: 6px;
      --_target: 44px;
      --_panel-padding: 4px 8px 6px;
      font-size: ${fittedFont('min(3.2svh, 5vw)', '0.9em')};
    }
  }

  @media (height < 32em) {
    .result {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      width: 44em;
      font-size: ${fittedFont('min(5.2svh, 3vw)', '0.9em')};
      container: result / inline-size;
    }

    .result > * {
      grid-column: 1 / -1;
    }

    /* The figures and the name are side by side, above one row of buttons. */
    @container result (width >= 26em) {
      .bottom {
        display: contents;
      }

      .result .summary {
        grid-column: 1;
      }

      .extra {
        grid-column: 2;
        align-self: end;
      }

      .actions {
        grid-column: 1 / -1;
      }

      .result .actions > button,
      .actions ::slotted(*) {
        flex-basis: min-content;
        padding-inline: 4px;
        font-size: min(1em, 3.4cqi + max(0, var(--_scale) - 1.5) * 32px);
        line-height: 1.1;
      }

      .summary .figures div:first-child {
        flex-basis: auto;
      }

      .figures div:first-child dd {
        font-size: 1.25em;
      }
    }
  }

  /* Home does what Close does, and the heading needs its room. */
  @container (width < 200px) {
    .result {
      --_space: 4px;
      --_panel-padding: 3px 4px;
    }

    .top [part~='dialog-close'],
    .trophy {
      display: none;
    }
  }

  ${celebrationStyles}
  ${detailsStyles}
`;
