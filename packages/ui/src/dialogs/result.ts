import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { menuNames } from '../widgets/index.js';
import { closeThen } from './dialog.js';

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
    <button slot="actions" part="button leave" @click=${closeThen(result.leave)}>${menuNames(t).home}</button>
    <button slot="actions" class="primary" part="button again" @click=${closeThen(result.again)}>
      ${msg('Play again', { id: 'result.again', desc: 'Button that starts a new round' })}
    </button>
  </tetris-dialog>`;
}
