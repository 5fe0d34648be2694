import { isRace } from '@tetris-elements/engine';
import { oneLine } from '@tetris-elements/files';
import { HAND_IN_FILE_LIMIT, type Lesson, type Replay, type TaskRound } from '@tetris-elements/formats';
import { formatDuration, str, type Translator } from '@tetris-elements/i18n';
import { numberWords } from '@tetris-elements/lesson/authoring';
import { figureNames, fileProblemText } from '@tetris-elements/tetris-ui/names';
import type { Mark, Mismatch } from './finding.js';
import type { Row } from './report.js';
import type { LeftOut, Submission } from './submission.js';

/** A cell also shows that its replay is a copy. */
export type Sign = Mark | 'copy';

/** A list of names ends after this many. */
const MOST_NAMES = 3;

export function markNames({ msg }: Translator): Record<Sign, string> {
  return {
    solved: msg('Solved', { id: 'studio.mark.solved', desc: 'A result whose replay solves the task' }),
    helped: msg('Solved with help', { id: 'studio.mark.helped', desc: 'With a hint, undo or the solution' }),
    unsolved: msg('Not solved', { id: 'studio.mark.unsolved', desc: 'The task was tried' }),
    untried: msg('Not tried', { id: 'studio.mark.untried', desc: 'Marks a result' }),
    'no-replay': msg('No replay', { id: 'studio.mark.no-replay', desc: 'Solved, but without proof' }),
    mismatch: msg('Mismatch', { id: 'studio.mark.mismatch', desc: 'The replay contradicts the result' }),
    copy: msg('Same replay', { id: 'studio.mark.copy', desc: 'Another pupil has handed it in too' }),
    absent: msg('Not in the file', { id: 'studio.mark.absent', desc: 'The pupil’s lesson lacked the task' }),
  };
}

export function columnNames({ msg }: Translator) {
  return {
    pupil: msg('Name', { id: 'studio.column.pupil', desc: 'Heading of the pupils’ names' }),
    solved: msg('Solved', { id: 'studio.column.solved', desc: 'Heading of a number of tasks' }),
    tries: msg('Tries', { id: 'studio.column.tries', desc: 'Heading of a number' }),
    hints: msg('Hints', { id: 'studio.column.hints', desc: 'Heading of a number' }),
    notes: msg('Notes', { id: 'studio.column.notes', desc: 'Heading of what the teacher should look at' }),
    handedIn: msg('Handed in', { id: 'studio.column.handed-in', desc: 'Heading of a date and time' }),
    file: msg('File', { id: 'studio.column.file', desc: 'Heading of a file’s name' }),
    lesson: msg('Lesson', { id: 'studio.column.lesson', desc: 'Heading of a lesson’s title' }),
    place: msg('Place', { id: 'studio.column.place', desc: 'Heading in a ranking' }),
    result: msg('Result', { id: 'studio.column.result', desc: 'Heading of a time or score in a ranking' }),
    replay: msg('Replay', { id: 'studio.column.replay', desc: 'Heading of the buttons that show one' }),
    milliseconds: msg('Time in ms', { id: 'studio.column.milliseconds', desc: 'Heading in the CSV file' }),
  };
}

export function pupilName({ submission }: Row, { msg }: Translator): string {
  return submission.pupil || msg('(no name)', { id: 'studio.results.nameless', desc: 'For a pupil' });
}

export function taskName({ tasks }: Lesson, index: number, t: Translator): string {
  const number = numberWords(index, t);
  const { label } = tasks[index]!;
  return label ? `${number}: ${label}` : number;
}

export function lessonTitle({ label, name }: Submission['lesson']): string {
  return oneLine(label || name) || 'Tetris';
}

export function handInTime({ submission }: Row, { locale }: Translator): string {
  return submission.handedInAt.toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

/** What the teacher should look at in a hand-in. */
export function notesOn(row: Row, t: Translator): string[] {
  const { findings, copies, isOfOtherLesson, sharesName, unknownTasks } = row;
  const names = markNames(t);
  const countOf = (wanted: Mark): number => findings.filter(({ mark }) => mark === wanted).length;
  const counts: [string, number][] = [
    [names.mismatch, countOf('mismatch')],
    [names.copy, copies.size],
    [names['no-replay'], countOf('no-replay')],
    [
      t.msg('Tasks not in this lesson', { id: 'studio.note.unknown', desc: 'Their number follows' }),
      unknownTasks,
    ],
  ];
  const otherLesson = t.msg('From another lesson', {
    id: 'studio.note.other-lesson',
    desc: 'It shares tasks with this one',
  });
  const sameName = t.msg('Name is repeated', { id: 'studio.note.same-name', desc: 'In several files' });
  return [
    ...(isOfOtherLesson ? [otherLesson] : []),
    ...(sharesName ? [sameName] : []),
    ...counts.flatMap(([name, count]) => (count ? `${name}: ${t.number(count)}` : [])),
  ];
}

/** Null unless the replay was also handed in under another name. */
export function copyWords(row: Row, index: number, t: Translator): string | null {
  const group = row.copies.get(index);
  if (!group) return null;
  const others = new Set<string>();
  for (const other of group) {
    if (other.nameKey !== row.nameKey) others.add(pupilName(other, t));
    // A whole class may have one replay, and each of its rows asks.
    if (others.size > MOST_NAMES) break;
  }
  const all = [...others];
  const names = [...all.slice(0, MOST_NAMES), ...(all.length > MOST_NAMES ? ['…'] : [])].join(', ');
  return t.msg(str`Same replay as ${names}`, { id: 'studio.results.copy', desc: 'Pupils’ names' });
}

export function resultWords(task: TaskRound, result: Replay['result'], t: Translator): string {
  if (!isRace(task.mode)) return `${figureNames(t).score}: ${t.number(result.score)}`;
  if (result.won) return formatDuration(result.elapsed, t.locale);
  return t.msg(str`Not finished (lines: ${result.lines})`, {
    id: 'studio.results.unfinished',
    desc: 'In place of a race’s time',
  });
}

export function mismatchWords(mismatch: Mismatch, t: Translator): string {
  if (mismatch === 'other-task')
    return t.msg('The replay is not of your task: its field, pieces, goal or rules are different.', {
      id: 'studio.mismatch.other-task',
      desc: 'Why a result does not count',
    });
  if (mismatch === 'no-solution')
    return t.msg('The file says “solved”, but its replay does not solve the task.', {
      id: 'studio.mismatch.no-solution',
      desc: 'Why a result does not count',
    });
  return fileProblemText(mismatch, t);
}

export function leftOutWords(file: LeftOut, t: Translator): string {
  if (file.cause === 'repeated')
    return t.msg(str`It is the same as “${file.original}”, and counts once.`, {
      id: 'studio.left-out.repeated',
      desc: 'The placeholder is a file name',
    });
  if (file.cause === 'cut-off')
    return t.msg('This file is cut off. Ask for it again.', {
      id: 'studio.left-out.cut-off',
      desc: 'Why a file is not in the table',
    });
  if (file.cause !== 'other-lesson') return fileProblemText(file.cause, t, HAND_IN_FILE_LIMIT);
  return t.msg(str`It belongs to another lesson, “${lessonTitle(file.lesson)}”.`, {
    id: 'studio.left-out.other-lesson',
    desc: 'Why a file is not in the table',
  });
}
