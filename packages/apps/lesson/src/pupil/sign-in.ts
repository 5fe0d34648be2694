import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { str } from '@tetris-elements/i18n';
import { define } from '@tetris-elements/ui/page';
import { dynamicText } from '@tetris-elements/ui/widgets';
import type { StoredWork } from '../progress/pupils.js';
import { WorkElement } from './work-element.js';

/**
 * Asks who is at the computer, before any stored answer shows. It never shows a stored name.
 *
 * @internal
 * @element tetris-lesson-sign-in
 * @attr {boolean} autofocus - The dialog around it calls `focus` as it opens, which is before the first render.
 */
class SignIn extends WorkElement {
  @state() private hasDeclined = false;

  protected override render(): unknown {
    const { isLocked, pupils } = this.progress;
    if (!isLocked) return nothing;
    const { works } = pupils!;
    const nameless = works.filter(({ name }) => !name);
    const asksFirst = !this.hasDeclined && nameless.length > 0 && nameless[0] === works[0];
    return html`<div class="sign-in tile entry" part="sign-in" role="group" aria-labelledby="heading">
      <h3 id="heading">
        ${this.t.msg('Who is working here?', { id: 'lesson.sign-in', desc: 'Heading, before stored answers show' })}
      </h3>
      ${asksFirst ? this.question(nameless[0]!) : this.form(nameless)}
    </div>`;
  }

  private question(work: StoredWork): TemplateResult {
    const decline = (): void => {
      this.hasDeclined = true;
      this.focus();
    };
    return html`${this.description(work, 0)}
      <div class="buttons">
        ${this.mineButton(work, 0)}
        <button part="button not-mine" @click=${decline}>${this.names.notMine}</button>
      </div>`;
  }

  private form(nameless: StoredWork[]): TemplateResult {
    const submit = (name: string): boolean => {
      this.progress.pupils!.begin(name);
      this.reportChange();
      return true;
    };
    return html`<p id="explanation">
        ${this.t.msg(
          'Type the same name as last time to go on with your work. With a new name you begin anew, and the work of others is kept.',
          { id: 'lesson.sign-in.text', desc: 'Above the field for the pupil’s name' },
        )}
      </p>
      ${this.nameForm({ button: this.names.goOn, part: 'go-on', submit })}
      ${nameless.map(
        (work, index) =>
          html`<div class="work calm">${this.description(work, index)} ${this.mineButton(work, index)}</div>`,
      )}`;
  }

  private description({ usedAt }: StoredWork, index: number): TemplateResult {
    const { msg, locale } = this.t;
    const time = new Date(usedAt).toLocaleString(locale, { dateStyle: 'full', timeStyle: 'short' });
    const text = msg(str`There is work without a name here. Last used: ${time}`, {
      id: 'lesson.sign-in.nameless',
      desc: 'The placeholder is a weekday, date and time',
    });
    return html`<p id="work-${index}">${dynamicText(text)}</p>`;
  }

  private mineButton(work: StoredWork, index: number): TemplateResult {
    const open = (): void => {
      this.progress.pupils!.open(work);
      this.reportChange();
    };
    return html`<button part="button mine" aria-describedby="work-${index}" @click=${open}>
      ${this.names.mine}
    </button>`;
  }
}

define('tetris-lesson-sign-in', SignIn);
