import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { nextTask } from '@tetris-elements/engine/slices';
import type { AnswerTask } from '@tetris-elements/formats';
import { define, windowOf } from '@tetris-elements/ui/page';
import { dynamicText } from '@tetris-elements/ui/widgets';
import type { AnswerState } from '../kinds/task-kind.js';
import { loadingText } from '../messages.js';
import { answerNotice } from '../platform/answer-notice.js';
import { ProgressElement } from '../progress-element.js';
import '../pupil/work-notice.js';
import { missingKindText } from '../source/messages.js';
import { answerAreaStyles } from './answer-area.styles.js';
import type { Answer, Check } from './answer.js';
import './instructions.js';
import { problemText } from './messages.js';
import './success.js';
import type { Success } from './success.js';

const FOCUSABLE = 'input, textarea, select, button, [tabindex], [contenteditable]';

/**
 * The card on which a task is answered: its instructions, the element of its kind, and the way to the next task.
 *
 * @internal
 * @element tetris-lesson-answer-area
 * @slot - The current task's element, if that can be slotted.
 * @slot header - The lesson's title and toolbar.
 * @slot footer - Warnings.
 */
class AnswerArea extends ProgressElement {
  static override styles = [ProgressElement.styles, answerAreaStyles];

  /** It is null while the task's kind is not defined. */
  @property({ attribute: false }) answer!: Answer | null;
  @property({ attribute: false }) taskElements?: readonly Element[];
  /** Whether a script that defines the kind may still be on its way. */
  @property({ type: Boolean }) isPageLoading = false;
  @property({ type: Boolean }) isOnPlatform = false;

  @query('.card') private readonly card!: HTMLElement | null;
  @query('.task') private readonly taskBox!: HTMLElement | null;
  @query('tetris-lesson-success') private readonly success!: Success | null;

  private shown?: { readonly answer: Answer; readonly element: HTMLElement & { task?: AnswerState } };
  private lastCheck?: Check | null;
  /** The request for a name stands above the answer if it shows when the task opens. Otherwise it stands below, so that the answer does not move during typing. */
  private isNoticeFirst = false;

  /** Moves the focus to the task, and then into the kind's element. A touch screen's keyboard would cover the task. */
  override focus(options?: FocusOptions): void {
    if (!this.taskBox) return;
    this.taskBox.focus(options);
    // The pupil may have gone on from the bottom of a long card.
    if (this.card && this.card.getBoundingClientRect().top < 0)
      this.card.scrollIntoView({ behavior: 'instant' });
    if (!windowOf(this).matchMedia('(pointer: coarse)').matches) void this.focusAnswer();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { pupils, isStarted } = this.progress;
    if (changed.has('answer')) this.isNoticeFirst = !!pupils?.hasOwner && !pupils.name && isStarted;
  }

  protected override render(): unknown {
    const { context, progress, answer } = this;
    // The page may have changed the tasks since the lesson rendered.
    if (!progress.task) return nothing;
    const task = html`<div
      class="task"
      role="group"
      tabindex="0"
      aria-label=${progress.task.label || nothing}
    >
      <tetris-lesson-answer-instructions
        .context=${context}
        .progress=${progress}
        .answer=${answer}
        .taskElements=${this.taskElements}
        ><slot></slot
      ></tetris-lesson-answer-instructions>
    </div>`;
    const notice = html`<tetris-lesson-work .context=${context} .progress=${progress}></tetris-lesson-work>`;
    // A new task gets a new box, so that its text is scrolled to the top.
    return html`<div class="card" part="card">
        <slot name="header"></slot>
        ${keyed(progress.key, task)} ${this.isOnPlatform ? answerNotice(progress.record, this.t) : nothing}
        ${this.isNoticeFirst ? notice : nothing}
        <div class="answer" part="answer">${this.answerContent()}</div>
        ${this.isNoticeFirst ? nothing : notice}
        <tetris-lesson-success
          .context=${context}
          .progress=${progress}
          .answer=${answer}
        ></tetris-lesson-success>
      </div>
      <slot name="footer"></slot>`;
  }

  protected override updated(): void {
    const checked = this.answer?.checked;
    // A pupil who has typed on since the check, or who changes a task that was solved before, keeps the focus.
    const goesOn =
      checked !== this.lastCheck && checked?.isFirstSuccess && checked.text === this.answer!.text;
    this.lastCheck = checked;
    if (goesOn && this.shadowRoot!.activeElement?.closest('.answer')) this.success!.focus();
  }

  private answerContent(): TemplateResult {
    const { answer, progress, t } = this;
    const element = answer && !progress.isLoading && this.elementOf(answer);
    if (!element) {
      const text =
        this.isPageLoading || (answer && progress.isLoading)
          ? loadingText(t)
          : missingKindText((progress.task as AnswerTask).kind, t);
      return html`<p class="missing" part="message" role="status">${dynamicText(text)}</p>`;
    }
    try {
      element.task = answer.state;
    } catch (error) {
      // A fault in a page's own element must not keep the pupil from the other tasks.
      reportError(error);
    }
    const { checked } = answer;
    const problem = problemText(answer, t);
    // The same message for a new check is read out again.
    const message = keyed(
      checked,
      problem ? html`<p class="problem" part="message">${dynamicText(problem)}</p>` : nothing,
    );
    return html`${element}
      <div role="status">${message}</div>`;
  }

  /** It is null until the tag is defined, since a property that is set earlier would hide the element's own. */
  private elementOf(answer: Answer): (HTMLElement & { task?: AnswerState }) | null {
    if (this.shown?.answer === answer) return this.shown.element;
    const tag = answer.kind.element;
    if (!customElements.get(tag)) {
      void customElements.whenDefined(tag).then(() => this.requestUpdate());
      return null;
    }
    this.shown = { answer, element: document.createElement(tag) };
    return this.shown.element;
  }

  private async focusAnswer(): Promise<void> {
    const { taskBox } = this;
    // The kind's element, and the elements inside it, render after this one.
    await nextTask();
    const element = this.shown?.element;
    const isWaiting = (): boolean => this.shadowRoot!.activeElement === taskBox;
    if (isWaiting()) element?.focus({ preventScroll: true });
    if (isWaiting())
      (element?.shadowRoot ?? element)?.querySelector<HTMLElement>(FOCUSABLE)?.focus({ preventScroll: true });
  }
}

define('tetris-lesson-answer-area', AnswerArea);
