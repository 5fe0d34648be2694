import { css, html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import './dialog.js';
import { menuNames } from './menu-names.js';
import './result.de.js';

export interface Result {
  readonly won: boolean;
  /** One sentence on why it ended. */
  readonly reason: string;
  /** The first figure is shown large. `spoken` is for a value that a screen reader would get wrong. */
  readonly figures: readonly (readonly [label: string, value: string, spoken?: string])[];
  /** What stands between the figures and the buttons, such as the name entry. */
  readonly extra?: unknown;
  readonly again: () => void;
  readonly leave: () => void;
}

/** The one dialog for winning and losing (U5). */
export function resultDialog(t: Translator, result: Result): TemplateResult {
  const { msg } = t;
  const heading = result.won
    ? msg('You won!', { id: 'result.won', desc: 'Heading of the result dialog' })
    : msg('Game over', { id: 'result.lost', desc: 'Heading of the result dialog' });
  const figures = result.figures.map(([label, value, spoken = value]) => `${label}: ${spoken}.`);
  const closeAnd = (next: () => void) => (event: Event) => {
    (event.target as Element).closest('tetris-dialog')!.close();
    next();
  };
  return html`<tetris-dialog
    class="result"
    unasked
    exportparts="dialog, dialog-heading, dialog-close"
    .t=${t}
    .heading=${heading}
    .description=${[result.reason, ...figures].join(' ')}
    @dismiss=${result.leave}
  >
    <p>${result.reason}</p>
    <dl class="figures" part="result">
      ${result.figures.map(
        ([label, value]) =>
          html`<div class="panel">
            <dt class="caption">${label}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    ${result.extra}
    <button slot="actions" part="button leave" @click=${closeAnd(result.leave)}>${menuNames(t).home}</button>
    <button slot="actions" class="primary" part="button again" @click=${closeAnd(result.again)}>
      ${msg('Play again', { id: 'result.again', desc: 'Button that starts a new round' })}
    </button>
  </tetris-dialog>`;
}

export const resultStyles = css`
  .result {
    --_dialog-width: 23em;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
    margin-top: 1em;
    text-align: center;
  }

  .figures div {
    flex: 1 0 4em;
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
    font-size: min(2.8em, 16vw);
    line-height: 1.15;
  }
`;
