import { html, type TemplateResult } from 'lit';
import { nextTask } from '@tetris-elements/engine/slices';
import { writeLesson } from '@tetris-elements/formats';
import { TetrisLesson } from '@tetris-elements/lesson';
import { define } from '@tetris-elements/ui/page';
import { icon, ICONS } from '@tetris-elements/ui/widgets';
import { toLesson } from '../lessons/edited-lesson.js';
import { EditorElement } from './editor-element.js';
import { previewStyles } from './preview.styles.js';

/**
 * Plays the lesson from the selected task on, as pupils will get it. It stores no progress.
 *
 * @internal
 * @fires close
 */
export class LessonPreview extends EditorElement {
  static override styles = previewStyles;

  private readonly player = new TetrisLesson();

  protected override willUpdate(): void {
    if (!this.hasUpdated)
      Object.assign(this.player, { isTrial: true, lesson: writeLesson(toLesson(this.editor.lesson)) });
  }

  protected override async firstUpdated(): Promise<void> {
    const { player } = this;
    player.send({ type: 'task', index: this.editor.taskNumber! - 1 });
    // By then the elements inside the lesson have rendered too.
    await nextTask();
    player.focus({ preventScroll: true });
    player.scrollIntoView({ block: 'nearest' });
  }

  protected override render(): TemplateResult {
    const { msg } = this.t;
    const note = msg('This is what your pupils see. Your tries are not kept.', {
      id: 'studio.try.text',
      desc: 'Above the lesson that is tried',
    });
    return html`<div class="actions">
        <button id="back" @click=${() => this.emit('close')}>
          ${icon(ICONS.back)} ${msg('Back to writing', { id: 'studio.try.end', desc: 'Button' })}
        </button>
        <p class="muted">${note}</p>
      </div>
      ${this.player}`;
  }
}

define('tetris-studio-preview', LessonPreview);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-preview': LessonPreview;
  }
}
