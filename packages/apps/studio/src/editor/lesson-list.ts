import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { TEXT_LIMITS } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { closeThen, plainDialog, question } from '@tetris-elements/ui/dialogs';
import { icon } from '@tetris-elements/ui/widgets';
import type { KeptLesson } from '../lessons/lesson-store.js';
import type { Desk } from './desk.js';
import { lessonOf, newDraft, type Draft } from './draft.js';
import { TOOL_ICONS } from './tool-button.js';

export function listName({ msg }: Translator): string {
  return msg('Your lessons', {
    id: 'studio.lessons',
    desc: 'Button and heading of the list of kept lessons',
  });
}

export function nameOfLesson({ label }: Draft, { msg }: Translator): string {
  return (
    label.trim() || msg('Untitled lesson', { id: 'studio.lessons.untitled', desc: 'In place of a title' })
  );
}

/** Shows all kept lessons, to open, copy or delete one. */
export function showLessons(desk: Desk): void {
  desk.ask(() => {
    const { t } = desk;
    const { lessons } = desk.workbooks.store;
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
      (lesson, index) => row(desk, lesson, `lesson-${index}`),
    );
    const content = lessons.length
      ? html`<ul>
            ${rows}
          </ul>
          <p class="caption">${where}</p>`
      : html`<p>${none}</p>`;
    return plainDialog(t, { kind: 'lessons', heading: listName(t), close: () => desk.close(), content });
  });
}

function row(desk: Desk, lesson: KeptLesson, id: string): TemplateResult {
  const { t, workbooks } = desk;
  const { draft, changedAt } = lesson.record;
  const isOpen = lesson === workbooks.openLesson;
  const leaveTo = (act: () => void): ((event: Event) => void) =>
    closeThen(() => {
      desk.close();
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
      @click=${leaveTo(() => workbooks.open(lesson))}
    >
      <b id=${id}>${nameOfLesson(draft, t)}</b>
      <span class="caption">${sizeWords(draft, t)}${when ? ` · ${when}` : nothing}</span>
    </button>
    <div class="tools">
      <button class="quiet" aria-describedby=${id} @click=${leaveTo(() => copyAsNew(desk, draft))}>
        ${icon(TOOL_ICONS.duplicate)}
        ${t.msg('Copy as a new lesson', { id: 'studio.lessons.copy', desc: 'Button' })}
      </button>
      <button
        class="quiet"
        aria-label=${deleteName}
        title=${deleteName}
        aria-describedby=${id}
        @click=${closeThen(() => askToDelete(desk, lesson))}
      >
        ${icon(TOOL_ICONS.delete)}
      </button>
    </div>
  </li>`;
}

function sizeWords(draft: Draft, { msg }: Translator): string {
  const count = draft.tasks.length;
  const unfinished = count - lessonOf(draft).tasks.length;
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

/** The copy has a name of its own, so pupils begin it afresh, and its hand-ins are told from the original's. */
function copyAsNew(desk: Desk, draft: Draft): void {
  const title = nameOfLesson(draft, desk.t);
  const label = desk.t.msg(str`Copy of ${title}`, {
    id: 'studio.lessons.copy.title',
    desc: 'Title of a copied lesson',
  });
  desk.workbooks.add({ ...draft, name: newDraft().name, label: label.slice(0, TEXT_LIMITS.label) });
  desk.tell((t) =>
    t.msg('This copy is a lesson of its own. Its progress and results are kept apart from the original’s.', {
      id: 'studio.lessons.copied',
      desc: 'After a lesson was copied',
    }),
  );
}

function askToDelete(desk: Desk, lesson: KeptLesson): void {
  const { t } = desk;
  const title = nameOfLesson(lesson.record.draft, t);
  desk.ask(
    question(t, {
      heading: t.msg('Delete this lesson?', { id: 'studio.lessons.delete.heading', desc: 'Question' }),
      text: t.msg(
        str`“${title}” is deleted from this browser, and Undo does not bring it back. To check its hand-ins, you then need its lesson file, HTML file or SCORM zip.`,
        { id: 'studio.lessons.delete.text', desc: 'What deleting a lesson costs' },
      ),
      answer(yes): void {
        if (yes) desk.workbooks.delete(lesson);
        showLessons(desk);
      },
    }),
  );
}
