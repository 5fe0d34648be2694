import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { str } from '@tetris-elements/i18n';
import { blockStyles } from '@tetris-elements/tetris-ui/blocks';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import { visuallyHiddenStyles } from '@tetris-elements/ui/theme';
import { dynamicText, icon, ICONS } from '@tetris-elements/ui/widgets';
import { codeStyles } from '../output/index.js';
import type { Example, ExampleResult, Value } from '../run/types.js';
import { describeValue } from '../run/value.js';
import { CHECK_ICON } from '../steps/icons.js';
import { differenceText } from './difference-text.js';
import { exampleStyles } from './example.styles.js';
import { kindOf } from './picture.js';
import { pictureStyles } from './picture.styles.js';
import { fitsInline, hasPicture, inlineValue, valueView } from './value-view.js';

type Status = 'passed' | 'failed' | 'not-run';

const STATUS_ICONS = { passed: CHECK_ICON, failed: ICONS.close, 'not-run': 'M7 12h10' };
const CHEVRON = 'M6 9l6 6 6-6';
const ARROW = 'M4 12h15M14 7l5 5-5 5';

export function statusOf({ passed, returned, problem }: ExampleResult): Status {
  if (passed) return 'passed';
  return returned || problem ? 'failed' : 'not-run';
}

/**
 * One example: the call and what it must return, and after a run its result.
 *
 * @internal
 * @element tetris-lab-example
 */
class LabExample extends InternalElement {
  static override styles = [
    InternalElement.styles,
    visuallyHiddenStyles,
    blockStyles,
    codeStyles,
    pictureStyles,
    exampleStyles,
  ];

  @property({ attribute: false }) functionName = '';
  @property({ attribute: false }) example!: Example;
  @property({ attribute: false }) result?: ExampleResult;
  @property({ attribute: false }) isFirstFailure = false;
  @property({ attribute: false }) isStale = false;

  @state() private isOpen = false;
  @state() private isText = false;
  /** What the pupil has opened stays open through the next run. */
  private wasOpenedByPupil = false;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('functionName')) this.isOpen = this.wasOpenedByPupil = false;
    if (changed.has('result') || changed.has('isFirstFailure'))
      this.isOpen = this.isFirstFailure || this.wasOpenedByPupil;
  }

  protected override render(): unknown {
    const { context, result, isOpen } = this;
    const status = result && statusOf(result);
    const args = this.example.args.map(describeValue);
    const expected = describeValue(this.example.returns);
    const hasDetails = status === 'failed' || result?.problem || ![...args, expected].every(fitsInline);
    const heading = this.heading(args, expected, status);
    return html`<div
      class="example ${status} ${this.isStale ? 'stale' : ''}"
      part="example"
      data-theme=${context.theme}
    >
      ${
        hasDetails
          ? html`<details ?open=${isOpen}>
              <summary class="heading" @click=${this.toggle}>${heading}${icon(CHEVRON)}</summary>
              ${isOpen ? this.details(args, expected) : nothing}
            </details>`
          : html`<div class="heading">${heading}</div>`
      }
      ${result?.output ? html`<div class="printed"><tetris-lab-output .context=${context} .text=${result.output}></tetris-lab-output></div>` : nothing}
    </div>`;
  }

  private toggle(event: Event): void {
    event.preventDefault();
    this.isOpen = this.wasOpenedByPupil = !this.isOpen;
  }

  private heading(args: readonly Value[], expected: Value, status?: Status): TemplateResult {
    const { t, functionName, example, result, isOpen } = this;
    // Hundreds of small boards are expensive to render, and an edit must not wait for that.
    const call = guard([functionName, example, t], () => this.call(args, expected));
    return html`${status ? html`<span class="status" role="img" aria-label=${this.statusText(status)}>${icon(STATUS_ICONS[status])}</span>` : nothing}
      <span class="lines">
        ${call}
        ${status === 'not-run' ? html`<span class="caption" aria-hidden="true">${this.statusText(status)}</span>` : nothing}
        ${status === 'failed' && !isOpen ? html`<span class="caption">${guard([result, example, t], () => this.preview(expected))}</span>` : nothing}
      </span>`;
  }

  private call(args: readonly Value[], expected: Value): TemplateResult {
    const { t } = this;
    const list = args.map((value, index) => [index ? ', ' : '', inlineValue(value, t)]);
    const must = t.msg('must return', {
      id: 'lab.example.must-return',
      desc: 'For a screen reader, between a call and its value',
    });
    return html`<span class="call" translate="no" dir="ltr">
      <code class="code">${this.functionName}(${list})</code>
      <span class="returns">
        <span class="arrow" role="img" aria-label=${must}>${icon(ARROW)}</span>
        <code class="code">${inlineValue(expected, t)}</code>
      </span>
    </span>`;
  }

  private statusText(status: Status): string {
    const { msg } = this.t;
    if (status === 'passed')
      return msg('Passed', { id: 'lab.example.passed', desc: 'The status of an example' });
    return status === 'failed'
      ? msg('Failed', { id: 'lab.example.failed', desc: 'The status of an example' })
      : msg('Not run', { id: 'lab.example.not-run', desc: 'The status of an example' });
  }

  /** Without this line, a closed failure would read as if the function had returned the expected value. */
  private preview(expected: Value): unknown {
    const { t } = this;
    const { returned } = this.result!;
    if (!returned) {
      return t.msg('Your code stopped without a result.', {
        id: 'lab.example.stopped',
        desc: 'An example that threw an error or took too long',
      });
    }
    // A small picture or the start of a long value would not show the difference.
    const difference = !fitsInline(returned) && differenceText(expected, returned, t);
    if (difference) return dynamicText(difference);
    return html`${this.returnedLabel()}:
      <code class="code" translate="no" dir="ltr">${inlineValue(returned, t)}</code>`;
  }

  private returnedLabel(): string {
    return this.t.msg('Your result', {
      id: 'lab.example.returned',
      desc: 'Caption of what the pupil’s function returned',
    });
  }

  private details(args: readonly Value[], expected: Value): TemplateResult {
    const { t, context, isText, result } = this;
    const { msg } = t;
    const returned = result?.passed ? undefined : result?.returned;
    const comparison = returned && { expected, returned };
    const boards = args.filter((value) => kindOf(value) === 'board');
    const board = boards.length === 1 ? boards[0] : undefined;
    const entry = (label: string, value: Value, sides?: typeof comparison) =>
      html`<div>
        <dt class="caption">${label}</dt>
        <dd>${valueView(value, { t, isText, board }, sides)}</dd>
      </div>`;
    const argumentLabel = (number: number) =>
      args.length === 1
        ? msg('Argument', {
            id: 'lab.example.argument',
            desc: 'Caption of the value that a function is given',
          })
        : msg(str`Argument ${number}`, {
            id: 'lab.example.nth-argument',
            desc: 'Caption of a value that a function is given',
          });
    // A problem such as a missing `return` says more than that `undefined` is of another type.
    const isExplained = result?.problem && returned?.type === 'undefined';
    const difference = returned && !isExplained && differenceText(expected, returned, t);
    return html`<div class="details">
      ${result?.problem ? html`<tetris-lab-problem .context=${context} .problem=${result.problem}></tetris-lab-problem>` : nothing}
      ${difference ? html`<p class="difference">${dynamicText(difference)}</p>` : nothing}
      ${args.every(fitsInline) ? nothing : html`<dl>${args.map((value, index) => entry(argumentLabel(index + 1), value))}</dl>`}
      <dl>
        ${entry(msg('Expected', { id: 'lab.example.expected', desc: 'Caption of what a function must return' }), expected, comparison)}
        ${returned ? entry(this.returnedLabel(), returned, comparison) : nothing}
      </dl>
      ${
        [...args, expected, returned].some((value) => value && hasPicture(value))
          ? html`<label class="as-text">
              <input type="checkbox" .checked=${isText} @change=${() => (this.isText = !isText)} />
              ${msg('Show as code', { id: 'lab.example.as-code', desc: 'Shows a drawn board as the array of strings that it is' })}
            </label>`
          : nothing
      }
    </div>`;
  }
}

define('tetris-lab-example', LabExample);
