import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { TEXT_LIMITS } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { filesButton, icon } from '@tetris-elements/ui/widgets';
import { textField } from '../fields.js';
import { newLesson } from '../lessons/edited-lesson.js';
import { openFiles } from '../lessons/open-files.js';
import type { Workspace } from '../lessons/workspace.js';
import type { Message } from '../messages.js';
import { EDITOR_ICONS, toolButton } from './icons.js';
import { lessonsTitle } from './lessons-dialog.js';

const FILE_TYPES = '.json,application/json,.html,.htm,.zip';

/** The lesson's title, undo and redo, and the buttons that lead to another lesson. */
export function lessonBar(workspace: Workspace, t: Translator, showLessons: () => void): TemplateResult {
  const { editor } = workspace;
  const { msg } = t;
  const undo = msg('Undo', { id: 'studio.undo', desc: 'Takes the last change back' });
  const redo = msg('Redo', { id: 'studio.redo', desc: 'Makes an undone change again' });
  const open = msg('Open…', { id: 'studio.open', desc: 'Button that reads a lesson file' });
  const title = textField({
    name: 'lesson',
    label: msg('Lesson title', { id: 'studio.lesson.label', desc: 'Label of a field' }),
    value: editor.lesson.label,
    limit: TEXT_LIMITS.label,
    change: (text) => editor.set('label', text),
  });
  return html`<div class="bar lesson-bar">
    <div class="title">
      ${keyed(editor, title)}
      <div class="tools" data-every-press>
        ${toolButton('undo', undo, editor.canUndo, () => editor.undo())}
        ${toolButton('redo', redo, editor.canRedo, () => editor.redo())}
      </div>
    </div>
    <div class="actions">
      <button id="lessons" aria-haspopup="dialog" @click=${showLessons}>
        ${icon(EDITOR_ICONS.list)} ${lessonsTitle(t)}
        <span class="count">${workspace.store.lessons.length}</span>
      </button>
      ${filesButton(open, FILE_TYPES, (files) => void openFiles(workspace, files))}
      <button id="new" @click=${() => beginLesson(workspace)}>
        ${msg('New lesson', { id: 'studio.new', desc: 'Button that begins an empty lesson' })}
      </button>
    </div>
  </div>`;
}

function beginLesson(workspace: Workspace): void {
  const notice: Message = ({ msg }) =>
    msg('The previous lesson is under “Your lessons”.', {
      id: 'studio.new.kept',
      desc: 'After a new lesson was begun; Your lessons is the button studio.lessons',
    });
  workspace.add(newLesson(), workspace.store.lessons.includes(workspace.openLesson) ? notice : undefined);
}
