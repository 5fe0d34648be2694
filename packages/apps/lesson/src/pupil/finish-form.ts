import { html, nothing, type TemplateResult } from 'lit';
import { define } from '@tetris-elements/ui/page';
import { notStoredText } from '../messages.js';
import { WorkElement } from './work-element.js';

/**
 * Closes the pupil's work under their name, which they can still correct here, or leads to deleting it.
 *
 * @internal
 * @element tetris-lesson-finish
 * @attr {boolean} autofocus - The dialog around it calls `focus` as it opens, which is before the first render.
 */
class FinishForm extends WorkElement {
  protected override render(): TemplateResult {
    const { progress, t } = this;
    const button = t.msg('Finish', { id: 'lesson.finish.button', desc: 'Button that closes a pupil’s work' });
    const submit = (name: string): boolean => {
      if (!progress.pupils!.setName(name)) return false;
      progress.finish();
      this.reportChange();
      return true;
    };
    const text = t.msg('Your work stays on this computer, and shows again only when your name is typed.', {
      id: 'lesson.finish.text',
      desc: 'Explains finishing',
    });
    return html`<div class="entry">
      <p id="explanation" class=${progress.isStored ? nothing : 'failure'}>
        ${progress.isStored ? text : notStoredText(t)}
      </p>
      ${this.nameForm({ button, part: 'finish', value: progress.pupils?.name ?? '', submit })}
      <div class="buttons">
        <button class="quiet" part="button afresh" @click=${this.opens('afresh')}>
          ${this.names.delete}
        </button>
      </div>
    </div>`;
  }
}

define('tetris-lesson-finish', FinishForm);
