import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { AnswerTask, FieldTexts } from '@tetris-elements/formats';
import type { AnswerState, Judgement } from '@tetris-elements/lesson/kinds';
import { define, whileConnected } from '@tetris-elements/ui/page';
import '@tetris-elements/ui/tabs';
import { StudioElement } from '../studio-element.js';
import { withFurther, type AnswerJudge } from './answer-judge.js';
import { readKind, type KindFields } from './answer-runner.js';
import { answerViewStyles } from './answer-view.styles.js';
import type { CheckedResult } from './checked-result.js';

type ViewName = 'answer' | 'further' | 'draft';

/** A text, and the fields on which it is shown. */
interface View {
  readonly name: ViewName;
  readonly label: string;
  readonly text: string;
  readonly task: KindFields;
}

/**
 * One pupil's answer in the element of its kind: on the task, on its further cases, and as the later draft. The table
 * keeps only verdicts, so what is shown is judged once more.
 *
 * @internal
 */
export class AnswerView extends StudioElement {
  static override styles = answerViewStyles;

  @property({ attribute: false }) task!: AnswerTask;
  @property({ attribute: false }) further: FieldTexts | null = null;
  @property({ attribute: false }) result!: CheckedResult;
  @property({ attribute: false }) judge!: AnswerJudge;

  @state() private chosen?: ViewName;

  /** The kind's element, and what it was made for. */
  private shown?: { key: string; element?: HTMLElement | undefined; controller: AbortController } | undefined;

  constructor() {
    super();
    whileConnected(this, (signal) => signal.addEventListener('abort', () => this.shown?.controller.abort()));
  }

  private get views(): View[] {
    const { task, further, t } = this;
    const { answer, draft } = this.result;
    const labels: Record<ViewName, string> = {
      answer: t.msg('Answer', { id: 'studio.answer.tab', desc: 'Tab with a pupil’s code' }),
      further: t.msg('Further cases', { id: 'studio.answer.further', desc: 'Tab; pupils don’t see them' }),
      draft: t.msg('Last draft', { id: 'studio.answer.draft', desc: 'Tab with the code as it was left' }),
    };
    const view = (name: ViewName, text: string | undefined, on: KindFields | null): View[] =>
      text !== undefined && on ? [{ name, label: labels[name], text, task: on }] : [];
    return [
      ...view('answer', answer, task),
      ...view('further', answer, further && withFurther(task, further)),
      ...view('draft', draft, task),
    ];
  }

  private get view(): View | undefined {
    const { views } = this;
    const wanted = this.chosen ?? (this.result.mark === 'further' ? 'further' : 'answer');
    return views.find(({ name }) => name === wanted) ?? views[0];
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    const { view } = this;
    const key = JSON.stringify([view, this.result.cause === 'crashed']);
    if (key === this.shown?.key) return;
    this.shown?.controller.abort();
    const controller = new AbortController();
    this.shown = { key, controller, element: view && this.elementFor(view, controller.signal) };
  }

  protected override render(): TemplateResult {
    const { views, view } = this;
    const tabs = html`<tetris-tab-list
      .tabs=${views.map(({ name, label }) => ({ name, label, panel: 'panel' }))}
      .current=${view?.name}
      @tab-select=${({ detail }: CustomEvent<ViewName>) => (this.chosen = detail)}
    ></tetris-tab-list>`;
    const hasTabs = views.some(({ name }) => name !== 'answer');
    return html`${hasTabs ? tabs : nothing}
      <div id="panel" role=${hasTabs ? 'tabpanel' : 'group'} aria-label=${view?.label ?? nothing}>
        ${this.shown?.element ?? html`<pre>${view?.text}</pre>`}
      </div>`;
  }

  /** Undefined if the kind is unknown or cannot read the task. */
  private elementFor({ task, text }: View, signal: AbortSignal): HTMLElement | undefined {
    const read = readKind(task);
    if (typeof read === 'string') return undefined;
    const element = document.createElement(read.kind.element);
    const ignore = (): void => {};
    const show = (isChecking: boolean, judgement?: Judgement): void => {
      const state: AnswerState = {
        context: this.context,
        fields: read.fields,
        starter: this.task.starter,
        text,
        isChecking,
        checked: judgement ? { text, judgement } : null,
        isReadOnly: true,
        edit: ignore,
        check: ignore,
        stop: ignore,
      };
      Object.assign(element, { task: state });
    };
    show(true);
    void this.judge.inspect(task, text, signal).then((judgement) => show(false, judgement));
    return element;
  }
}

define('tetris-studio-answer', AnswerView);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-answer': AnswerView;
  }
}
