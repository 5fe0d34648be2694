import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { define } from '@tetris-elements/ui/page';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { notStoredText } from '../messages.js';
import { workingAsText } from './messages.js';
import { WorkElement } from './work-element.js';

/**
 * Closes the open work, or leads to deleting it. Named work shows no field at first, where the next pupil would type their name.
 *
 * @internal
 * @element tetris-lesson-finish
 * @attr {boolean} autofocus - The dialog around it calls `focus` as it opens, which is before the first render.
 */
class FinishForm extends WorkElement {
  @state() private isCorrecting = false;

  protected override render(): TemplateResult {
    const { progress, names, t } = this;
    const name = progress.pupils?.name;
    if (name && this.isCorrecting) return this.correction(name);
    const button = t.msg('Finish', { id: 'lesson.finish.button', desc: 'Button that closes a pupil’s work' });
    const submit = (typed: string): boolean => {
      if (!progress.pupils!.setName(typed)) return false;
      this.finish();
      return true;
    };
    const text = t.msg('Your work stays on this computer, and shows again only when your name is typed.', {
      id: 'lesson.finish.text',
      desc: 'Explains finishing',
    });
    const correct = t.msg('Correct the name', {
      id: 'lesson.finish.correct',
      desc: 'Button; a field follows',
    });
    return html`<div class="entry">
      ${name ? html`<p><b>${dynamicText(workingAsText(name, t))}</b></p>` : nothing}
      <p id="explanation" class=${progress.isStored ? nothing : 'failure'}>
        ${progress.isStored ? text : notStoredText(t)}
      </p>
      ${
        name
          ? html`<div class="buttons">
              <button
                class="primary"
                part="button finish"
                aria-describedby="explanation"
                @click=${this.finish}
              >
                ${button}
              </button>
            </div>`
          : this.nameForm({ button, part: 'finish', submit })
      }
      <div class="buttons">
        ${
          name
            ? html`<button class="quiet" part="button" @click=${() => this.showCorrection(true)}>
                ${correct}
              </button>`
            : html`<button part="button not-mine" @click=${this.finish}>${names.notMine}</button>`
        }
        <button class="quiet" part="button afresh" @click=${this.opens('afresh')}>${names.delete}</button>
      </div>
    </div>`;
  }

  private correction(value: string): TemplateResult {
    const submit = (name: string): boolean => {
      if (!this.progress.pupils!.setName(name)) return false;
      this.reportChange();
      this.showCorrection(false);
      return true;
    };
    return html`<div class="entry">
      <p id="explanation">
        ${this.t.msg('Change the name only if this work is yours.', {
          id: 'lesson.finish.correct-text',
          desc: 'Above the field for the pupil’s name',
        })}
      </p>
      ${this.nameForm({ button: this.names.save, part: 'save-name', value, submit })}
    </div>`;
  }

  private showCorrection(isShown: boolean): void {
    this.isCorrecting = isShown;
    this.focus();
  }

  private finish(): void {
    this.progress.finish();
    this.reportChange();
  }
}

define('tetris-lesson-finish', FinishForm);
