import { hasSameName, writeLesson } from '@tetris-elements/formats';
import { str } from '@tetris-elements/i18n';
import { badTaskText } from '@tetris-elements/lesson/authoring';
import type { Message } from '../messages.js';
import { contentOf, toLesson, type EditedLesson } from './edited-lesson.js';
import { readLessonFile, writeLessonFile, type OpenedLesson } from './lesson-file.js';
import { lessonsInFile } from './read-file.js';
import type { Workspace } from './workspace.js';

/** The most files that a notice names. A class's hand-ins may be dropped on the wrong tab. */
const MOST_NOTES = 5;

const ALREADY_STORED: Message = ({ msg }) =>
  msg('You already have this lesson. It is open now.', {
    id: 'studio.open.known',
    desc: 'After a file was opened',
  });

const OTHER_VERSION: Message = ({ msg }) =>
  msg('You already have another version of this lesson. Both are now under “Your lessons”.', {
    id: 'studio.open.version',
    desc: 'After a file was opened; Your lessons is the button studio.lessons',
  });

/** Each lesson is added to the stored ones, so no file replaces any work. */
export async function openFiles(workspace: Workspace, files: readonly File[]): Promise<void> {
  // A file can be dropped before the stored lessons are loaded.
  if (!workspace.store.isLoaded) await workspace.store.settled;
  const notes: Message[] = [];
  for (const file of files)
    for (const result of await lessonsInFile(file)) {
      const messages = typeof result === 'function' ? [result] : open(workspace, result);
      if (messages.length)
        notes.push((t) => `${file.name}: ${messages.map((message) => message(t)).join(' ')}`);
    }
  const others = notes.length - MOST_NOTES;
  const more: Message = ({ msg }) =>
    msg(str`Further files with a note: ${others}.`, {
      id: 'studio.open.more',
      desc: 'Ends a list of notes on files',
    });
  const shown = others > 0 ? [...notes.slice(0, MOST_NOTES), more] : notes;
  workspace.showNotice((t) => shown.map((note) => note(t)).join('\n'));
}

/** Gives what the teacher should know about the lesson. */
function open(workspace: Workspace, { edited, badTasks }: OpenedLesson): Message[] {
  const versions = workspace.store.lessons.filter(({ record }) => hasSameName(record.draft, edited));
  const same = versions.find(({ record }) => isFileOf(record.draft, edited));
  if (same) workspace.open(same);
  else workspace.add(edited);
  const messages = badTasks.map(
    (task): Message =>
      (t) =>
        badTaskText(task, t),
  );
  return versions.length ? [same ? ALREADY_STORED : OTHER_VERSION, ...messages] : messages;
}

/** A lesson file has all of a stored lesson, and a hand-out has it without its unfinished tasks. */
function isFileOf(stored: EditedLesson, opened: EditedLesson): boolean {
  return [writeLessonFile(stored), writeLesson(toLesson(stored))].some((file) => {
    const result = readLessonFile(file);
    return typeof result === 'object' && contentOf(result.edited) === contentOf(opened);
  });
}
