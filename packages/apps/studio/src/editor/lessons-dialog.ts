import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { TEXT_LIMITS } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { closeThen, plainDialog, question } from '@tetris-elements/ui/dialogs';
import { define } from '@tetris-elements/ui/page';
import { icon } from '@tetris-elements/ui/widgets';
import { dialogHostStyles } from '../base.styles.js';
import { newLesson, toLesson, type EditedLesson } from '../lessons/edited-lesson.js';
import type { StoredLesson } from '../lessons/lesson-store.js';
import { EditorElement } from './editor-element.js';
import { EDITOR_ICONS } from './icons.js';
import { lessonsDialogStyles } from './lessons-dialog.styles.js';

export function lessonsTitle({ msg }: Translator): string {
  return msg('Your lessons', {
    id: 'studio.lessons',
    desc: 'Button and heading of the list of kept lessons',
  });
}

/**
 * Lists the stored lessons, to open, copy or delete one.
 *
 * @internal
 * @fires close
 */
export class LessonsDialog extends EditorElement {
  static override styles = [dialogHostStyles, lessonsDialogStyles];

  @state() private lessonToDelete?: StoredLesson;

  protected override render(): TemplateResult {
    if (this.lessonToDelete) return this.renderQuestion(this.lessonToDelete);
    const { t } = this;
    const { lessons } = this.workspace.store;
    const none = t.msg('No lesson yet. A lesson is kept here as soon as it has a title or a task.', {
      id: 'studio.lessons.none',
      desc: 'In place of the list of lessons',
    });
    const where = t.msg(
      'They are kept in this browser only. For a backup or another computer, download a lesson’s file under “Hand out”.',
      {
        id: 'studio.lessons.where',
        desc: 'Below the list of lessons; Hand out is the tab studio.tab.handout',
      },
    );
    const rows = repeat(
      lessons,
      (lesson) => lesson,
      (lesson, index) => this.renderRow(lesson, `lesson-${index}`),
    );
    const content = lessons.length
      ? html`<ul class="stack">
            ${rows}
          </ul>
          <p class="caption">${where}</p>`
      : html`<p>${none}</p>`;
    return plainDialog(t, {
      kind: 'lessons',
      heading: lessonsTitle(t),
      close: () => this.emit('close'),
      content,
    });
  }

  private renderRow(lesson: StoredLesson, id: string): TemplateResult {
    const { t, workspace } = this;
    const { draft, changedAt } = lesson.record;
    const isOpen = lesson === workspace.openLesson;
    const closeAnd = (act: () => void): ((event: Event) => void) =>
      closeThen(() => {
        this.emit('close');
        act();
      });
    const when =
      changedAt && new Date(changedAt).toLocaleString(t.locale, { dateStyle: 'medium', timeStyle: 'short' });
    const deleteName = t.msg('Delete lesson', { id: 'studio.lessons.delete', desc: 'Button' });
    return html`<li class=${isOpen ? 'open' : ''}>
      <button
        class="name"
        aria-current=${isOpen}
        ?autofocus=${isOpen}
        @click=${closeAnd(() => workspace.open(lesson))}
      >
        <b id=${id}>${titleText(draft, t)}</b>
        <span class="caption">${sizeText(draft, t)}${when ? ` · ${when}` : nothing}</span>
      </button>
      <div class="tools">
        <button class="quiet" aria-describedby=${id} @click=${closeAnd(() => this.copy(draft))}>
          ${icon(EDITOR_ICONS.duplicate)}
          ${t.msg('Copy as a new lesson', { id: 'studio.lessons.copy', desc: 'Button' })}
        </button>
        <button
          class="quiet"
          aria-label=${deleteName}
          title=${deleteName}
          aria-describedby=${id}
          @click=${closeThen(() => (this.lessonToDelete = lesson))}
        >
          ${icon(EDITOR_ICONS.delete)}
        </button>
      </div>
    </li>`;
  }

  private renderQuestion(lesson: StoredLesson): TemplateResult {
    const { t } = this;
    const title = titleText(lesson.record.draft, t);
    return question(t, {
      heading: t.msg('Delete this lesson?', { id: 'studio.lessons.delete.heading', desc: 'Question' }),
      text: t.msg(
        str`“${title}” is deleted from this browser, and Undo does not bring it back. To check its hand-ins, you then need its lesson file, HTML file or SCORM zip.`,
        { id: 'studio.lessons.delete.text', desc: 'What deleting a lesson costs' },
      ),
      answer: (yes) => {
        if (yes) this.workspace.delete(lesson);
        this.lessonToDelete = undefined;
      },
    });
  }

  /** The copy has a name of its own, so pupils begin it afresh, and its hand-ins are told from the original's. */
  private copy(lesson: EditedLesson): void {
    const title = titleText(lesson, this.t);
    const label = this.t.msg(str`Copy of ${title}`, {
      id: 'studio.lessons.copy.title',
      desc: 'Title of a copied lesson',
    });
    this.workspace.add(
      { ...lesson, name: newLesson().name, label: label.slice(0, TEXT_LIMITS.label) },
      ({ msg }) =>
        msg(
          'This copy is a lesson of its own. Its progress and results are kept apart from the original’s.',
          {
            id: 'studio.lessons.copied',
            desc: 'After a lesson was copied',
          },
        ),
    );
  }
}

function titleText({ label }: EditedLesson, { msg }: Translator): string {
  return (
    label.trim() || msg('Untitled lesson', { id: 'studio.lessons.untitled', desc: 'In place of a title' })
  );
}

function sizeText(lesson: EditedLesson, { msg }: Translator): string {
  const count = lesson.tasks.length;
  const unfinished = count - toLesson(lesson).tasks.length;
  const tasks =
    count === 1
      ? msg(str`${count} task`, { id: 'studio.lessons.tasks.one', desc: 'The size of a lesson' })
      : msg(str`${count} tasks`, { id: 'studio.lessons.tasks.other', desc: 'The size of a lesson' });
  return unfinished
    ? msg(str`${tasks}, ${unfinished} unfinished`, {
        id: 'studio.lessons.unfinished',
        desc: 'The first placeholder is such as “3 tasks”, and the second a number',
      })
    : tasks;
}

define('tetris-studio-lessons', LessonsDialog);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-lessons': LessonsDialog;
  }
}
