import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { differenceText, isMiss, type Task } from '@tetris-elements/emmet/judging';
import {
  BOOK_ICON,
  emmetNames,
  KEYBOARD_ICON,
  referenceDialog,
  type AnswerBox,
  type Edit,
} from '@tetris-elements/emmet/parts';
import type { AnswerState } from '@tetris-elements/lesson/kinds';
import { DialogController } from '@tetris-elements/ui/dialogs';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import { icon } from '@tetris-elements/ui/widgets';
import { emmetTaskStyles } from './emmet-task.styles.js';
import type { EmmetJudgement } from './kind.js';

/** Whether the pupil has turned the keyboard on the screen on or off. It lasts from one task to the next. */
let keyboardChoice: boolean | undefined;

/**
 * The element of the kind `emmet`: the Emmet game's sample, text box, keyboard and list of commands.
 *
 * @internal
 * @element tetris-emmet-task
 */
class EmmetTask extends InternalElement {
  static override styles = [InternalElement.styles, emmetTaskStyles];

  @property({ attribute: false }) task!: AnswerState<Task, EmmetJudgement>;

  @state() private hasKeyboard = keyboardChoice ?? matchMedia('(pointer: coarse)').matches;

  @query('emmet-answer-box') private readonly box!: AnswerBox | null;

  private readonly dialogs = new DialogController(this);

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.box?.focus(options);
  }

  protected override willUpdate(): void {
    this.context = this.task.context;
  }

  protected override render(): TemplateResult {
    const { context, task, t } = this;
    const { fields, isReadOnly } = task;
    const last = task.checked?.judgement ?? null;
    const caption = t.msg('Type the abbreviation for this HTML', {
      id: 'emmet.task.caption',
      desc: 'Caption of the sample in a lesson',
    });
    const lines = fields.sample.html.split('\n').length;
    const layout = this.hasKeyboard && !isReadOnly ? 'with-keyboard' : '';
    return html`<div class="task ${layout}" data-theme=${context.theme} .style=${`--_lines:${lines}`}>
      <emmet-answer-box
        .context=${context}
        .task=${fields}
        .caption=${caption}
        .last=${last}
        .feedback=${last ? this.renderFeedback(last) : nothing}
        .text=${task.text ?? task.starter}
        .isReadOnly=${isReadOnly}
        .screenKeyboard=${this.hasKeyboard}
        @typed=${({ detail }: CustomEvent<string>) => this.task.edit(detail)}
        @answer=${({ detail }: CustomEvent<string>) => this.task.check(detail)}
      ></emmet-answer-box>
      ${isReadOnly ? nothing : this.renderTools()} ${this.dialogs.content}
    </div>`;
  }

  private renderFeedback({ check, message }: EmmetJudgement): unknown {
    const right = this.t.msg('Right!', { id: 'emmet.task.right', desc: 'Verdict in a lesson' });
    if (check.kind === 'right') return html`<p class="outcome right"><b>${right}</b></p>`;
    const difference = check.kind === 'different' ? differenceText(this.t, check.difference) : nothing;
    return html`<p class="outcome ${isMiss(check) ? 'wrong' : ''}"><b>${message}</b> ${difference}</p>`;
  }

  private renderTools(): TemplateResult {
    const names = emmetNames(this.t);
    const keyboard = html`<emmet-keyboard
      .context=${this.context}
      .task=${this.task.fields}
      @edit=${({ detail }: CustomEvent<Edit>) => this.box!.edit(detail)}
      @tap=${() => this.focus({ preventScroll: true })}
    ></emmet-keyboard>`;
    return html`${this.hasKeyboard ? keyboard : nothing}
      <div class="tools">
        <button class="quiet" part="button commands" @click=${this.openCommands}>
          ${icon(BOOK_ICON)} ${names.commands}
        </button>
        <button
          class="quiet"
          part="button"
          aria-pressed=${this.hasKeyboard ? 'true' : 'false'}
          @click=${() => (keyboardChoice = this.hasKeyboard = !this.hasKeyboard)}
        >
          ${icon(KEYBOARD_ICON)}
          ${this.t.msg('Keyboard', { id: 'emmet.task.keyboard', desc: 'Shows or hides the keyboard on the screen' })}
        </button>
      </div>`;
  }

  private openCommands(): void {
    this.dialogs.open(() => referenceDialog(this.t, this.closeCommands));
  }

  private readonly closeCommands = async (): Promise<void> => {
    this.dialogs.close();
    await this.updateComplete;
    this.focus({ preventScroll: true });
  };
}

define('tetris-emmet-task', EmmetTask);
