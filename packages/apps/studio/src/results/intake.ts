import { html, nothing, type TemplateResult } from 'lit';
import { HAND_IN_FILE_LIMIT } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { classFileProblemText } from '@tetris-elements/store/class-files';
import { fileProblemText } from '@tetris-elements/tetris-ui/names';
import { icon } from '@tetris-elements/ui/widgets';
import type { ResultsInbox } from './inbox.js';
import type { LeftOut } from './submission.js';
import { TABLE_FILE_LIMIT } from './table-file.js';
import { lessonTitle } from './words.js';

const TRAY_ICON = 'M12 3v10M8 9l4 4 4-4M3 14v6h18v-6h-5l-1 3H9l-1-3z';

/** What to do, for as long as there is no table. */
export function invitation({ msg }: Translator, buttons: unknown): TemplateResult {
  const heading = msg('Drop your class’s hand-ins here', { id: 'studio.results.invite', desc: 'Heading' });
  const text = msg(
    'Each pupil presses “Hand in” and gives you a file. Add files, folders, a zip such as Moodle’s, or a table that you have saved. Every result is played again and checked against your lessons. Nothing leaves this computer.',
    { id: 'studio.results.invite.how', desc: 'Hand in is the button lesson.hand-in' },
  );
  return html`<div class="box invitation">
    <span class="emblem">${icon(TRAY_ICON)}</span>
    <h3>${heading}</h3>
    <p>${text}</p>
    <div class="actions">${buttons}</div>
  </div>`;
}

/** How far the inbox is. It stays the same while a batch is read, so a screen reader says it once. */
export function statusWords(inbox: ResultsInbox, { msg }: Translator): string {
  if (inbox.isEmpty) return '';
  if (inbox.isBusy) return msg('Checking…', { id: 'studio.results.checking', desc: 'Replays are played' });
  const count = inbox.reports.reduce((sum, { submissions }) => sum + submissions.length, 0);
  const left = inbox.leftOut.length;
  const checked =
    count === 1
      ? msg(str`${count} hand-in checked.`, { id: 'studio.results.checked.one', desc: 'Above the table' })
      : msg(str`${count} hand-ins checked.`, { id: 'studio.results.checked.other', desc: 'Above the table' });
  const leftOut =
    left === 1
      ? msg(str`${left} file left out.`, { id: 'studio.results.left.one', desc: 'Above the table' })
      : msg(str`${left} files left out.`, { id: 'studio.results.left.other', desc: 'Above the table' });
  return left ? `${checked} ${leftOut}` : checked;
}

export function leftOutList(files: readonly LeftOut[], t: Translator): unknown {
  if (!files.length) return nothing;
  return html`<section class="box left-out">
    <h3 id="left-out">${t.msg('Files left out', { id: 'studio.left-out', desc: 'Heading of a list' })}</h3>
    <ul tabindex="0" aria-labelledby="left-out">
      ${files.map((file) => html`<li><bdi>${file.path}</bdi> ${leftOutWords(file, t)}</li>`)}
    </ul>
  </section>`;
}

function leftOutWords(file: LeftOut, t: Translator): string {
  const { msg } = t;
  switch (file.cause) {
    case 'repeated':
      return file.original === file.path
        ? msg('It is in the table already, and counts once.', {
            id: 'studio.left-out.again',
            desc: 'Why a file is not in the table a second time',
          })
        : msg(str`It is the same as “${file.original}”, and counts once.`, {
            id: 'studio.left-out.repeated',
            desc: 'The placeholder is a file name',
          });
    case 'other-lesson':
      return msg(
        str`None of your lessons has its tasks. It is from “${lessonTitle(file.lesson)}”: open that lesson on the Write tab.`,
        { id: 'studio.left-out.no-lesson', desc: 'Write is the tab studio.tab.write' },
      );
    case 'cut-off':
      return msg('This file is cut off. Ask for it again.', {
        id: 'studio.left-out.cut-off',
        desc: 'Why a file is not in the table',
      });
    case 'table-among-others':
      return msg('This is a saved table. To open it, add it by itself.', {
        id: 'studio.left-out.table',
        desc: 'Why a file is not in the table',
      });
    case 'spreadsheet':
      return msg(
        'This is a spreadsheet. A list from Moodle belongs under “Grades for Moodle”, above the table.',
        {
          id: 'studio.left-out.spreadsheet',
          desc: 'Grades for Moodle is the button studio.grades',
        },
      );
    case 'table-too-large':
      return fileProblemText('too-large', t, TABLE_FILE_LIMIT);
    case 'not-json':
    case 'not-a-hand-in':
    case 'newer-version':
    case 'malformed':
      return fileProblemText(file.cause, t);
    default:
      return classFileProblemText(file.cause, t, HAND_IN_FILE_LIMIT);
  }
}
