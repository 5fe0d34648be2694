// The parts of the Results tab's template that have no state.
import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { question } from '@tetris-elements/ui/dialogs';
import { filesButton, folderButton, icon } from '@tetris-elements/ui/widgets';
import { inlineChoice } from '../fields.js';
import { titleOf } from '../lessons/names.js';
import type { ClassResults } from './class-results.js';
import { columnNames, pupilCount } from './messages.js';

const TRAY_ICON = 'M12 3v10M8 9l4 4 4-4M3 14v6h18v-6h-5l-1 3H9l-1-3z';

/** What to do, for as long as there is no table. */
export function dropArea(t: Translator, add: (files: File[]) => void): TemplateResult {
  const { msg } = t;
  const heading = msg('Drop your class’s hand-ins here', { id: 'studio.results.invite', desc: 'Heading' });
  const text = msg(
    'Each pupil presses “Hand in” and gives you a file. Add files, folders, a zip such as Moodle’s, or a table that you have saved. Every result is played again and checked against your lessons. Nothing leaves this computer.',
    { id: 'studio.results.invite.how', desc: 'Hand in is the button lesson.hand-in' },
  );
  return html`<div class="box empty-state">
    <span class="icon-box">${icon(TRAY_ICON)}</span>
    <h3>${heading}</h3>
    <p>${text}</p>
    <div class="actions">${addButtons(t, add, 'primary')}</div>
  </div>`;
}

export function addButtons({ msg }: Translator, add: (files: File[]) => void, className?: string): unknown {
  const files = msg('Add hand-ins', { id: 'studio.results.add', desc: 'Button that picks files' });
  const folder = msg('Add a folder', { id: 'studio.results.add-folder', desc: 'Button that picks a folder' });
  return [
    filesButton(files, '.json,.zip,application/json', add, { class: className }),
    folderButton(folder, add),
  ];
}

/** Chooses whose table is shown, where hand-ins of several lessons have arrived. */
export function lessonChoice(results: ClassResults, t: Translator): unknown {
  const { reports, shown } = results;
  if (reports.length < 2) return nothing;
  const names = reports.map(({ lesson, rows }) => `${titleOf(lesson)} (${pupilCount(rows.length, t)})`);
  return inlineChoice('lesson', columnNames(t).lesson, names, reports.indexOf(shown!), (index) =>
    results.show(reports[index]),
  );
}

export function leftOutList<LeftOut extends { readonly path: string }>(
  files: readonly LeftOut[],
  reasonOf: (file: LeftOut, t: Translator) => string,
  t: Translator,
): unknown {
  if (!files.length) return nothing;
  return html`<section class="box stack left-out">
    <h3 id="left-out">${t.msg('Files left out', { id: 'studio.left-out', desc: 'Heading of a list' })}</h3>
    <ul class="stack" tabindex="0" aria-labelledby="left-out">
      ${files.map((file) => html`<li><bdi>${file.path}</bdi> ${reasonOf(file, t)}</li>`)}
    </ul>
  </section>`;
}

export function clearQuestion(t: Translator, answer: (yes: boolean) => void): TemplateResult {
  return question(t, {
    heading: t.msg('Clear the table?', { id: 'studio.results.clear.heading', desc: 'Question' }),
    text: t.msg(
      'This removes the results of every lesson. The files themselves stay where they are, and you can add them again.',
      { id: 'studio.results.clear.all', desc: 'What clearing the table costs' },
    ),
    answer,
  });
}
