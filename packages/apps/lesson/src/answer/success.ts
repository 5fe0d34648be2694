import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, icon } from '@tetris-elements/ui/widgets';
import { LESSON_ICONS } from '../icons.js';
import { lessonNames, solvedCountText, successTexts } from '../messages.js';
import { ProgressElement } from '../progress-element.js';
import type { Answer } from './answer.js';
import { successStyles } from './success.styles.js';

/**
 * Says that the task is solved, and leads to the next one or to Hand in.
 *
 * @internal
 * @element tetris-lesson-success
 */
export class Success extends ProgressElement {
  static override styles = [ProgressElement.styles, successStyles];

  @property({ attribute: false }) answer!: Answer | null;

  /** Moves the focus to its button. */
  override focus(): void {
    this.performUpdate();
    this.shadowRoot!.querySelector('button')?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { answer, progress } = this;
    const checked = answer?.checked;
    const isShown = !!answer && progress.record.solved && (checked?.judgement.solved ?? true);
    // Only the success of the text that stands in the editor is kept in view.
    const isFresh = !!checked && checked.text === answer.text;
    return html`<div class="place ${isFresh ? 'fresh' : ''}" role="status">
      ${isShown ? this.panel(!!checked?.isFirstSuccess) : nothing}
    </div>`;
  }

  private panel(isFirstSuccess: boolean): TemplateResult {
    const { progress, t } = this;
    const { next, solved, tasks } = progress;
    const [names, texts] = [lessonNames(t), successTexts(t)];
    const isComplete = solved === tasks.length && (isFirstSuccess || next === null);
    const button =
      isComplete || next === null
        ? { name: 'hand-in', label: names.handIn, choose: this.opens('hand-in') }
        : { name: 'next', label: names.next, choose: () => this.selectTask(next) };
    return html`<div class="success" part="success">
      <span class="mark">${icon(LESSON_ICONS.solved)}</span>
      <p>
        <b>${dynamicText(isComplete ? texts.complete : texts.solved)}</b>
        <span class="caption">${dynamicText(isComplete ? texts.praise : solvedCountText(progress, t))}</span>
      </p>
      <button class="primary" part="button ${button.name}" @click=${button.choose} @keydown=${ignoreRepeat}>
        ${dynamicText(button.label)}
      </button>
    </div>`;
  }
}

define('tetris-lesson-success', Success);

/** The Enter that has asked for the check may still be held down. */
function ignoreRepeat(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}
