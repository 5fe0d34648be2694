import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { TEXT_LIMITS } from '@tetris-elements/formats';
import { filesButton, icon } from '@tetris-elements/ui/widgets';
import type { Desk } from './desk.js';
import { newDraft } from './draft.js';
import { textField } from '../fields.js';
import { listName, showLessons } from './lesson-list.js';
import { openFiles } from './open-files.js';
import { toolButton } from './tool-button.js';

const LIST_ICON = 'M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1';

const FILE_KINDS = '.json,application/json,.html,.htm,.zip';

/** What concerns the lesson as a whole. */
export function lessonBar(desk: Desk): TemplateResult {
  const { workbook, workbooks } = desk;
  const { msg } = desk.t;
  const undo = msg('Undo', { id: 'studio.undo', desc: 'Takes the last change back' });
  const redo = msg('Redo', { id: 'studio.redo', desc: 'Makes an undone change again' });
  const open = msg('Open…', { id: 'studio.open', desc: 'Button that reads a lesson file' });
  const title = textField({
    name: 'lesson',
    label: msg('Lesson title', { id: 'studio.lesson.label', desc: 'Label of a field' }),
    value: workbook.draft.label,
    limit: TEXT_LIMITS.label,
    change: (text) => workbook.set('label', text),
  });
  return html`<div class="bar lesson-bar">
    <div class="title">
      ${keyed(workbook, title)}
      <div class="tools" data-every-press>
        ${toolButton('undo', undo, workbook.canUndo, () => workbook.undo())}
        ${toolButton('redo', redo, workbook.canRedo, () => workbook.redo())}
      </div>
    </div>
    <div class="actions">
      <button id="lessons" aria-haspopup="dialog" @click=${() => showLessons(desk)}>
        ${icon(LIST_ICON)} ${listName(desk.t)}
        <span class="count">${workbooks.store.lessons.length}</span>
      </button>
      ${filesButton(open, FILE_KINDS, (files) => void openFiles(desk, files))}
      <button id="new" @click=${() => beginLesson(desk)}>
        ${msg('New lesson', { id: 'studio.new', desc: 'Button that begins an empty lesson' })}
      </button>
    </div>
  </div>`;
}

function beginLesson(desk: Desk): void {
  const { workbooks } = desk;
  const wasKept = workbooks.store.lessons.includes(workbooks.openLesson);
  workbooks.add(newDraft());
  if (wasKept)
    desk.tell((t) =>
      t.msg('The previous lesson is under “Your lessons”.', {
        id: 'studio.new.kept',
        desc: 'After a new lesson was begun; Your lessons is the button studio.lessons',
      }),
    );
}
