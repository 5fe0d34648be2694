import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { nextTask } from '@tetris-elements/engine/slices';
import type { AnswerTask } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { actionIcon, actionNames } from '@tetris-elements/tetris-ui/names';
import { define } from '@tetris-elements/ui/page';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { formattedText } from '../instructions/formatted-text.js';
import { taskHeading } from '../instructions/heading.js';
import { taskMarkup } from '../instructions/markup.js';
import { ProgressElement } from '../progress-element.js';
import { hasMarkup, ownText, withoutIndent } from '../source/task-markup.js';
import type { Answer, OtherText } from './answer.js';
import { instructionsStyles } from './instructions.styles.js';

/**
 * The position, title and text of a task that is answered, and its hint.
 *
 * @internal
 * @element tetris-lesson-answer-instructions
 * @slot - The current task's element, if that can be slotted.
 */
class Instructions extends ProgressElement {
  static override styles = [ProgressElement.styles, instructionsStyles];

  @property({ attribute: false }) answer!: Answer | null;
  @property({ attribute: false }) taskElements?: readonly Element[];

  protected override render(): unknown {
    const { progress, answer, t } = this;
    const task = progress.task as AnswerTask | undefined;
    if (!task) return nothing;
    const hint = answer && task.hint;
    return html`<div class="instructions" part="task">
      ${taskHeading(progress, '', t)}
      <div class="text" part="task-text">${this.text(task)}</div>
      <div class="buttons">
        ${hint ? this.hintButton(answer) : nothing}
        ${answer?.otherTexts.map((other) => restoreButton(answer, other, t))}
      </div>
      <div aria-live="polite">
        ${hint && answer.isHintShown ? html`<div class="hint" part="hint-text">${formattedText(hint)}</div>` : nothing}
      </div>
    </div>`;
  }

  private text(task: AnswerTask): unknown {
    const { taskElements } = this;
    const { current } = this.progress;
    const element = taskElements?.[current];
    if (!element) return formattedText(task.text);
    return hasMarkup(element)
      ? taskMarkup(taskElements, current)
      : formattedText(withoutIndent(ownText(element)));
  }

  private hintButton(answer: Answer): TemplateResult {
    const toggle = async (): Promise<void> => {
      answer.toggleHint();
      await nextTask();
      this.shadowRoot!.querySelector('.hint')?.scrollIntoView({ block: 'nearest' });
    };
    return html`<button part="button hint" aria-expanded=${answer.isHintShown} @click=${toggle}>
      ${actionIcon('hint')} ${actionNames(this.t).hint}
    </button>`;
  }
}

define('tetris-lesson-answer-instructions', Instructions);

function restoreButton(answer: Answer, other: OtherText, { msg }: Translator): TemplateResult {
  const label = !other.isSolution
    ? msg('Back to my draft', {
        id: 'lesson.answer.undo-restore',
        desc: 'Button that brings back a draft which the starter or the solution has replaced',
      })
    : msg('Get my solution back', {
        id: 'lesson.answer.restore',
        desc: 'Button that replaces the answer with the one that has solved the task',
      });
  // The second click of a double click would undo the first.
  const restore = ({ detail }: MouseEvent): unknown => detail < 2 && answer.restore(other);
  return html`<button class="quiet" part="button restore" @click=${restore}>${dynamicText(label)}</button>`;
}
