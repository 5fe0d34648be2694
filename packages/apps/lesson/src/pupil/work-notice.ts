import { html, nothing, type TemplateResult } from 'lit';
import { str } from '@tetris-elements/i18n';
import { define } from '@tetris-elements/ui/page';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { earlierWorkNotice } from './earlier-work.js';
import { workingAsText } from './messages.js';
import { goOnButton, nextPupilButton } from './work-buttons.js';
import { WorkElement } from './work-element.js';

/**
 * Says whose work is open, or asks for a name once there is an answer.
 *
 * @internal
 * @element tetris-lesson-work
 */
class WorkNotice extends WorkElement {
  protected override render(): unknown {
    const { progress, t } = this;
    const { pupils } = progress;
    if (progress.isLocked) return nothing;
    if (!pupils?.hasOwner)
      return progress.mayHaveNewPupil ? earlierWorkNotice(progress, t, this.opens) : nothing;
    if (pupils.name) return progress.isStarted ? this.named(pupils.name) : this.empty(pupils.name);
    return progress.isStarted && progress.isStored ? this.nameRequest() : nothing;
  }

  private nameRequest(): TemplateResult {
    const { msg } = this.t;
    const submit = (name: string): boolean => {
      if (!this.progress.pupils!.setName(name)) return false;
      this.requestUpdate();
      this.focus({ preventScroll: true });
      return true;
    };
    return html`<div class="work calm entry" part="work">
      <p id="explanation">
        ${msg('Sharing this computer? Save your work under your name.', {
          id: 'lesson.name.request',
          desc: 'Above the field for the pupil’s name',
        })}
      </p>
      ${this.nameForm({ button: this.names.save, part: 'save-name', isQuiet: true, submit })}
    </div>`;
  }

  private named(name: string): TemplateResult {
    const { progress, t } = this;
    return html`<div class="work calm" part="work">
      <p>${dynamicText(workingAsText(name, t))}</p>
      ${nextPupilButton(progress, t, this.opens, 'quiet')}
    </div>`;
  }

  private empty(name: string): TemplateResult {
    const { progress, t } = this;
    const text = t.msg(str`Nothing is saved here for “${name}” yet, so you begin anew.`, {
      id: 'lesson.work.empty',
      desc: 'After a new name was typed',
    });
    const retype = (): void => {
      progress.finish();
      this.reportChange();
    };
    return html`<div class="work empty" part="work">
      <p role="alert">${dynamicText(text)}</p>
      <button part="button finish" @click=${retype}>
        ${t.msg('Type another name', { id: 'lesson.work.retype', desc: 'Button, for a mistyped name' })}
      </button>
      ${goOnButton(t, this.opens)}
    </div>`;
  }
}

define('tetris-lesson-work', WorkNotice);
