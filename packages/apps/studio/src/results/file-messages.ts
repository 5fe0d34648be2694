import { HAND_IN_FILE_LIMIT } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { classFileProblemText } from '@tetris-elements/store/class-files';
import { fileProblemText } from '@tetris-elements/tetris-ui/names';
import type { ClassResults } from './class-results.js';
import { lessonTitle } from './messages.js';
import type { LeftOutFile } from './submission.js';
import { TABLE_FILE_LIMIT } from './table-file.js';

/** It stays the same while files are checked, so a screen reader says it once. */
export function statusText(results: ClassResults, { msg }: Translator): string {
  if (results.isEmpty) return '';
  if (results.isBusy) return msg('Checking…', { id: 'studio.results.checking', desc: 'Replays are played' });
  const count = results.reports.reduce((sum, { submissions }) => sum + submissions.length, 0);
  const left = results.leftOut.length;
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

export function leftOutText(file: LeftOutFile, t: Translator): string {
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

export function tableTooLargeText({ msg }: Translator): string {
  return msg(str`The table is too large for one file. The limit is ${TABLE_FILE_LIMIT / 1_000_000} MB.`, {
    id: 'studio.results.save.too-large',
    desc: 'Why nothing was saved',
  });
}
