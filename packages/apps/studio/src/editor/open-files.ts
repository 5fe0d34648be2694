import { hasSameName, writeLesson, type LessonFile } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { badTaskWords } from '@tetris-elements/lesson/authoring';
import { readLessonFile, writeLessonFile } from '../lessons/lesson-file.js';
import { lessonsInFile } from '../lessons/read-file.js';
import type { Desk } from './desk.js';
import { contentOf, lessonOf, type Draft } from './draft.js';
import type { Workbooks } from './workbooks.js';

type Notice = (t: Translator) => string;

/** The most files that a notice speaks of. A class's hand-ins may be dropped on the wrong tab. */
const MOST_NOTICES = 5;

/** Each lesson is added to the kept ones, so no file replaces any work. */
export async function openFiles(desk: Desk, files: readonly File[]): Promise<void> {
  // A file can be dropped before the kept lessons are loaded, or onto a dialog that is about the open one.
  if (!desk.workbooks.store.isLoaded) await desk.workbooks.store.settled;
  desk.close();
  const notices: Notice[] = [];
  for (const file of files)
    for (const reading of await lessonsInFile(file)) {
      const own: Notice[] =
        typeof reading === 'function'
          ? [reading]
          : [
              ...openDraft(desk.workbooks, reading.draft),
              ...reading.badTasks.map((task) => (t: Translator) => badTaskWords(task, t)),
            ];
      if (own.length) notices.push((t) => `${file.name}: ${own.map((notice) => notice(t)).join(' ')}`);
    }
  const others = notices.length - MOST_NOTICES;
  const more: Notice = ({ msg }) =>
    msg(str`Further files with a note: ${others}.`, {
      id: 'studio.open.more',
      desc: 'Ends a list of notes on files',
    });
  const shown = others > 0 ? [...notices.slice(0, MOST_NOTICES), more] : notices;
  desk.tell((t) => shown.map((notice) => notice(t)).join('\n'));
}

function openDraft(workbooks: Workbooks, draft: Draft): Notice[] {
  const namesakes = workbooks.store.lessons.filter(({ record }) => hasSameName(record.draft, draft));
  const isSameAs = (file: LessonFile): boolean => {
    const reading = readLessonFile(file);
    return typeof reading === 'object' && contentOf(reading.draft) === contentOf(draft);
  };
  // A hand-out is the kept lesson without its unfinished tasks.
  const same = namesakes.find(({ record }) =>
    [writeLessonFile(record.draft), writeLesson(lessonOf(record.draft))].some(isSameAs),
  );
  if (same) {
    workbooks.open(same);
    return [
      ({ msg }) =>
        msg('You already have this lesson. It is open now.', {
          id: 'studio.open.known',
          desc: 'After a file was opened',
        }),
    ];
  }
  workbooks.add(draft);
  const both: Notice = ({ msg }) =>
    msg('You already have another version of this lesson. Both are now under “Your lessons”.', {
      id: 'studio.open.version',
      desc: 'After a file was opened; Your lessons is the button studio.lessons',
    });
  return namesakes.length ? [both] : [];
}
