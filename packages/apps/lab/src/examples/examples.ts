import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import { dynamicText } from '@tetris-elements/ui/widgets';
import '../output/index.js';
import type { Example, ExamplesRun } from '../run/types.js';
import { statusOf } from './example.js';
import { examplesStyles } from './examples.styles.js';
import { summaryText } from './summary-text.js';

/**
 * The examples of a function: before a run what it must return, and afterwards what it did.
 *
 * @internal
 * @element tetris-lab-examples
 */
export class LabExamples extends InternalElement {
  static override styles = [InternalElement.styles, examplesStyles];

  @property({ attribute: false }) functionName = '';
  @property({ attribute: false }) examples: readonly Example[] = [];
  /** It is undefined before the first run. */
  @property({ attribute: false }) run?: ExamplesRun;
  /** Whether the code has changed since the run. */
  @property({ attribute: false }) isStale = false;

  /** The example that a run opens. */
  get firstFailure(): Element | null {
    return this.renderRoot.querySelector('.first-failure');
  }

  protected override render(): unknown {
    const { context, t, functionName, examples, run } = this;
    if (!run && !examples.length) return nothing;
    const isStale = this.isStale && Boolean(run);
    const firstFailure = run?.results.findIndex((result) => statusOf(result) === 'failed');
    const title = run
      ? summaryText(run, t)
      : t.msg('What your function must return', {
          id: 'lab.examples.title',
          desc: 'Above the examples, before a run',
        });
    return html`<div class="examples" part="examples">
      <div class="header">
        <p class="title">${dynamicText(title)}</p>
        ${isStale ? html`<p class="caption">${t.msg('before your last edit', { id: 'lab.examples.stale', desc: 'Beside a result, when the code has changed since' })}</p>` : nothing}
      </div>
      ${run?.problem ? html`<tetris-lab-problem .context=${context} .problem=${run.problem}></tetris-lab-problem>` : nothing}
      <tetris-lab-output
        .context=${context}
        .text=${run?.output ?? ''}
        .label=${examples.length ? t.msg('Output outside the function', { id: 'lab.examples.load-output', desc: 'Caption of what the code printed before any example was called' }) : undefined}
      ></tetris-lab-output>
      <ol role="list" ?hidden=${!examples.length}>
        ${examples.map(
          (example, index) =>
            html`<li class=${index === firstFailure ? 'first-failure' : ''}>
              <tetris-lab-example
                .context=${context}
                .functionName=${functionName}
                .example=${example}
                .result=${run?.results[index]}
                .isFirstFailure=${index === firstFailure}
                .isStale=${isStale}
              ></tetris-lab-example>
            </li>`,
        )}
      </ol>
    </div>`;
  }
}

define('tetris-lab-examples', LabExamples);
