import { html, nothing, type TemplateResult } from 'lit';
import { define } from '@tetris-elements/ui/page';
import { changing, icon } from '@tetris-elements/ui/widgets';
import { LESSON_ICONS } from '../icons.js';
import { lessonNames, solvedCountText } from '../messages.js';
import { ProgressElement } from '../progress-element.js';
import { headerStyles } from './header.styles.js';
import { progressBar } from './progress-bar.js';

/**
 * The lesson's title, and the button that shows the progress and opens the overview.
 *
 * @internal
 * @slot - Further buttons.
 */
class Header extends ProgressElement {
  static override styles = [ProgressElement.styles, headerStyles];

  protected override render(): TemplateResult {
    const { lesson, task } = this.progress;
    const title =
      lesson.label || this.t.msg('Lesson', { id: 'lesson.title', desc: 'Stands in for a lesson’s title' });
    return html`<div class="header" part="header" dir=${this.t.dir}>
      <span class="title" part="title"><span>${changing(title)}</span></span>
      <div class="tools" part="toolbar">${task ? html`${this.tasksButton()}<slot></slot>` : nothing}</div>
    </div>`;
  }

  private tasksButton(): TemplateResult {
    const { progress, t } = this;
    const count = `${t.number(progress.solved)}/${t.number(progress.tasks.length)}`;
    return html`<button
      class="quiet"
      part="button tasks"
      aria-label="${lessonNames(t).tasks} ${count}"
      title=${solvedCountText(progress, t)}
      @click=${() => this.request('dialog-open', 'tasks')}
    >
      ${icon(LESSON_ICONS.tasks)}
      <span class="count">${changing(count)} ${progressBar(progress)}</span>
    </button>`;
  }
}

define('tetris-lesson-header', Header);
