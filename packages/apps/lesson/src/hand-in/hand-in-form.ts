import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { str } from '@tetris-elements/i18n';
import { define } from '@tetris-elements/ui/page';
import { icon, ICONS } from '@tetris-elements/ui/widgets';
import { solvedCountText } from '../messages.js';
import { earlierWorkNotice } from '../pupil/earlier-work.js';
import { nextPupilButton } from '../pupil/work-buttons.js';
import { WorkElement } from '../pupil/work-element.js';
import { downloadHandIn } from './hand-in.js';

/**
 * Asks for the pupil's name and downloads the hand-in. The field is empty unless it is known who is at the computer, so
 * the next pupil does not hand in under an earlier name.
 *
 * @internal
 * @element tetris-lesson-hand-in
 * @attr {boolean} autofocus - The dialog around it calls `focus` as it opens, which is before the first render.
 */
class HandInForm extends WorkElement {
  /** The name that a learning platform gives. */
  @property() pupil = '';

  /** The result of the last press of Download. */
  @state() private result?: ReturnType<typeof downloadHandIn>;

  protected override render(): TemplateResult {
    const { progress, result, opens, t } = this;
    const { pupils, work } = progress;
    const { msg } = t;
    const explanation = msg('You get a file with your name and your results. Give it to your teacher.', {
      id: 'lesson.hand-in.text',
      desc: 'Explains handing in',
    });
    const label = msg('Download', { id: 'lesson.hand-in.download', desc: 'Button that makes the file' });
    return html`<div class="entry">
      <p><b>${solvedCountText(progress, t)}</b></p>
      <p id="explanation">${explanation}</p>
      ${work?.pupil && !pupils?.hasOwner && !result ? earlierWorkNotice(progress, t, opens) : nothing}
      ${this.nameForm({
        button: html`${icon(ICONS.export)} ${label}`,
        part: 'download',
        value: pupils?.name ?? this.pupil,
        message: this.resultText,
        submit: (name) => this.download(name),
      })}
      ${result && pupils ? html`<div class="buttons">${nextPupilButton(progress, t, opens)}</div>` : nothing}
    </div>`;
  }

  private get resultText(): string {
    const { result, t } = this;
    if (!result) return '';
    const done = t.msg(str`Look for “${result.fileName}” in your downloads.`, {
      id: 'lesson.hand-in.done',
      desc: 'After handing in',
    });
    const numbers = result.shortened.map((index) => t.number(index + 1)).join(', ');
    if (!numbers) return done;
    const warning = t.msg(
      str`Your work is too large for one file, so parts of these tasks are missing: ${numbers}`,
      {
        id: 'lesson.hand-in.shortened',
        desc: 'The placeholder is a list of numbers',
      },
    );
    return `${done} ${warning}`;
  }

  private download(pupil: string): boolean {
    this.result = downloadHandIn(pupil, this.progress);
    this.reportChange();
    return true;
  }
}

define('tetris-lesson-hand-in', HandInForm);
