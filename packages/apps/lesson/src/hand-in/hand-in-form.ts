import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { TEXT_LIMITS } from '@tetris-elements/formats';
import { str } from '@tetris-elements/i18n';
import { isComposing } from '@tetris-elements/ui/input';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, icon, ICONS } from '@tetris-elements/ui/widgets';
import { solvedCountText } from '../messages.js';
import { ProgressElement } from '../progress-element.js';
import { handInFormStyles } from './hand-in-form.styles.js';
import { downloadHandIn } from './hand-in.js';
import { workNotice } from './work-notice.js';

/**
 * Asks for the pupil's name and downloads the hand-in. The field never offers an earlier name, so the next pupil at this
 * computer does not hand in under it. It is not a `<form>`, which a sandboxed frame would not submit.
 *
 * @internal
 * @element tetris-lesson-hand-in
 * @attr {boolean} autofocus - The dialog around it calls `focus` as it opens, which is before the first render.
 */
class HandInForm extends ProgressElement {
  static override styles = [ProgressElement.styles, handInFormStyles];

  /** The name that a learning platform gives. */
  @property() pupil = '';

  /** The result of the last press of Download. */
  @state() private result?: { readonly fileName: string } | 'no-name';

  @query('input') private readonly field!: HTMLInputElement;

  override focus(): void {
    this.performUpdate();
    this.field.focus();
  }

  protected override render(): TemplateResult {
    const { progress, result, t } = this;
    const { msg } = t;
    const explanation = msg('You get a file with your name and your results. Give it to your teacher.', {
      id: 'lesson.hand-in.text',
      desc: 'Explains handing in',
    });
    return html`<div class="entry">
      <p><b>${solvedCountText(progress, t)}</b></p>
      <p>${explanation}</p>
      ${progress.work?.pupil && !result ? workNotice(progress, t, this.opens('afresh')) : nothing}
      <label class="caption" for="pupil">
        ${msg('Your name', { id: 'lesson.hand-in.name', desc: 'Label of the field for the pupil’s name' })}
      </label>
      <div class="naming">
        <input
          id="pupil"
          part="name-field"
          required
          autocomplete="off"
          spellcheck="false"
          maxlength=${TEXT_LIMITS.pupil}
          value=${this.pupil}
          @keydown=${this.handleKey}
        />
        <button class="primary" part="button download" @click=${this.download}>
          ${icon(ICONS.export)}
          ${msg('Download', { id: 'lesson.hand-in.download', desc: 'Button that makes the file' })}
        </button>
      </div>
      <p class=${result === 'no-name' ? 'failure' : nothing} role="status" part="message">
        ${dynamicText(this.resultText)}
      </p>
    </div>`;
  }

  private get resultText(): string {
    const { result, t } = this;
    if (!result) return '';
    return result === 'no-name'
      ? t.msg('Enter your name first.', { id: 'lesson.hand-in.nameless', desc: 'The name field is empty' })
      : t.msg(str`Look for “${result.fileName}” in your downloads.`, {
          id: 'lesson.hand-in.done',
          desc: 'After handing in',
        });
  }

  private handleKey(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.repeat && !isComposing(event)) this.download();
  }

  private download(): void {
    const pupil = this.field.value.trim().slice(0, TEXT_LIMITS.pupil);
    this.result = pupil ? { fileName: downloadHandIn(pupil, this.progress) } : 'no-name';
    if (!pupil) this.field.focus();
  }
}

define('tetris-lesson-hand-in', HandInForm);
