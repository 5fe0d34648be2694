import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { str } from '@tetris-elements/i18n';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { problemText } from '../run/problem-text.js';
import type { Problem } from '../run/types.js';
import { codeStyles } from './code.styles.js';
import { problemStyles } from './problem.styles.js';

/**
 * What went wrong in a pupil's code. If it has a line, a button sends `line-select` with `{ line }`.
 *
 * @internal
 * @element tetris-lab-problem
 */
class LabProblem extends InternalElement {
  static override styles = [InternalElement.styles, codeStyles, problemStyles];

  @property({ attribute: false }) problem!: Problem;

  protected override render(): unknown {
    const { t, problem } = this;
    const { line, detail } = problem;
    const select = () =>
      this.dispatchEvent(new CustomEvent('line-select', { detail: { line }, bubbles: true, composed: true }));
    return html`<div class="problem" part="problem">
      <p>${dynamicText(problemText(problem, t))}</p>
      ${detail ? html`<p class="caption"><span class="code" lang="en" dir="ltr">${dynamicText(detail)}</span></p>` : nothing}
      ${
        line
          ? html`<button part="button" @click=${select}>
              ${dynamicText(t.msg(str`Show line ${String(line)} in the code`, { id: 'lab.output.show-line', desc: 'A button below a problem' }))}
            </button>`
          : nothing
      }
    </div>`;
  }
}

define('tetris-lab-problem', LabProblem);
