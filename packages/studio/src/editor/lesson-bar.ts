import { html, type TemplateResult } from 'lit';
import { readJsonFile } from '@tetris-elements/files';
import { LESSON_FILE_LIMIT, readLesson, TEXT_LIMITS } from '@tetris-elements/formats';
import { badTaskWords } from '@tetris-elements/lesson/authoring';
import { fileProblemText } from '@tetris-elements/tetris-ui/names';
import { question } from '@tetris-elements/ui/dialogs';
import { fileButton } from '@tetris-elements/ui/widgets';
import type { Desk } from './desk.js';
import { draftOf, newDraft } from './draft.js';
import { textField } from '../fields.js';
import { toolButton } from './tool-button.js';

/** What concerns the lesson as a whole. */
export function lessonBar(desk: Desk): TemplateResult {
  const { workbook } = desk;
  const { msg } = desk.t;
  const undo = msg('Undo', { id: 'studio.undo', desc: 'Takes the last change back' });
  const redo = msg('Redo', { id: 'studio.redo', desc: 'Makes an undone change again' });
  const open = msg('Open…', { id: 'studio.open', desc: 'Button that reads a lesson file' });
  return html`<div class="bar lesson-bar">
    ${textField({
      name: 'lesson',
      label: msg('Lesson title', { id: 'studio.lesson.label', desc: 'Label of a field' }),
      value: workbook.draft.label,
      limit: TEXT_LIMITS.label,
      change: (text) => workbook.retitle(text),
    })}
    <div class="actions">
      <div class="tools" data-every-press>
        ${toolButton('undo', undo, workbook.canUndo, () => workbook.undo())}
        ${toolButton('redo', redo, workbook.canRedo, () => workbook.redo())}
      </div>
      ${fileButton(open, '.json,application/json', (file) => void openFile(desk, file))}
      <button id="new" @click=${() => replaceLesson(desk, () => workbook.open(newDraft()))}>
        ${msg('New lesson', { id: 'studio.new', desc: 'Button that begins an empty lesson' })}
      </button>
    </div>
  </div>`;
}

export async function openFile(desk: Desk, file: File): Promise<void> {
  const json = await readJsonFile(file, LESSON_FILE_LIMIT);
  const reading = json.ok ? readLesson(json.value) : json;
  if (!reading.ok)
    return desk.tell((t) => `${file.name}: ${fileProblemText(reading.problem, t, LESSON_FILE_LIMIT)}`);
  const { lesson, badTasks } = reading.value;
  replaceLesson(desk, () => {
    desk.workbook.open(draftOf(lesson));
    if (badTasks.length) desk.tell((t) => badTasks.map((task) => badTaskWords(task, t)).join(' '));
  });
}

/** Undo would bring the lesson back, but not after the page is closed. */
function replaceLesson(desk: Desk, replace: () => void): void {
  const { t, workbook } = desk;
  if (!workbook.task) return replace();
  desk.ask(
    question(t, {
      heading: t.msg('Replace this lesson?', {
        id: 'studio.replace.heading',
        desc: 'Question before another lesson is begun or opened',
      }),
      text: t.msg(
        'The studio keeps one lesson at a time. If you still need this one, first save its lesson file under “Hand out”.',
        { id: 'studio.replace.text', desc: 'Hand out is the tab studio.tab.handout' },
      ),
      answer(yes): void {
        desk.close();
        if (yes) replace();
      },
    }),
  );
}
