import { html, nothing, type TemplateResult } from 'lit';
import { str } from '@tetris-elements/i18n';
import { define, type Presentation } from '@tetris-elements/ui/page';
import { changing } from '@tetris-elements/ui/widgets';
import { lessonNames } from '../messages.js';
import { ProgressElement } from '../progress-element.js';
import type { Progress } from '../progress/progress.js';
import { workNoticeStyles } from './work-notice.styles.js';

/**
 * Says whose work the lesson holds, and offers the next pupil at this computer to start afresh.
 *
 * @internal
 */
class WorkNotice extends ProgressElement {
  static override styles = [ProgressElement.styles, workNoticeStyles];

  protected override render(): TemplateResult {
    const { msg } = this.t;
    const name = this.progress.work?.pupil;
    const text = name
      ? msg(str`This is the work of ${name}. Not you?`, {
          id: 'lesson.work.named',
          desc: 'The name under which the stored progress was handed in; the button lesson.afresh follows',
        })
      : msg('This lesson was begun earlier. Not by you?', {
          id: 'lesson.work.nameless',
          desc: 'The computer holds progress that was not handed in; the button lesson.afresh follows',
        });
    return html`<div class="notice" part="work">
      <p>${changing(text)}</p>
      <button part="button afresh" @click=${() => this.request('dialog-open', 'afresh')}>
        ${lessonNames(this.t).afresh}
      </button>
    </div>`;
  }
}

define('tetris-lesson-work-notice', WorkNotice);

/** The notice, if there is work that the next pupil could clear. */
export function workNotice(context: Presentation, progress: Progress): unknown {
  if (!progress.canClear || !progress.isStarted) return nothing;
  return html`<tetris-lesson-work-notice
    .context=${context}
    .progress=${progress}
  ></tetris-lesson-work-notice>`;
}
