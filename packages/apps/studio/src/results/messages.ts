import { isRace } from '@tetris-elements/engine';
import { oneLine } from '@tetris-elements/store/files';
import { nameKey, solvesTask, type Lesson, type Replay, type TaskRound } from '@tetris-elements/formats';
import { formatDuration, str, type Translator } from '@tetris-elements/i18n';
import { taskNumberText } from '@tetris-elements/lesson/authoring';
import { figureNames } from '@tetris-elements/tetris-ui/names';
import { UNPROVEN_MARKS, type CheckedResult, type Mark } from './checked-result.js';
import { copiedTasks, copyMarkOf, countOf, type Row } from './report.js';
import type { Submission } from './submission.js';

/** A cell also shows that its replay is a copy, or that its answer equals another. */
export type CellMark = Mark | 'copy' | 'equal';

/** A list of names ends after this many. */
const MOST_NAMES = 3;

export function markNames({ msg }: Translator): Record<CellMark, string> {
  return {
    solved: msg('Solved', { id: 'studio.mark.solved', desc: 'A result whose replay solves the task' }),
    helped: msg('Solved with help', { id: 'studio.mark.helped', desc: 'With a hint, undo or the solution' }),
    played: msg('Played, not graded', { id: 'studio.mark.played', desc: 'The task cannot be failed' }),
    further: msg('Fails further cases', {
      id: 'studio.mark.further',
      desc: 'An answer passes the examples, but not those that only the teacher has',
    }),
    unsolved: msg('Not solved', { id: 'studio.mark.unsolved', desc: 'The task was tried' }),
    untried: msg('Not tried', { id: 'studio.mark.untried', desc: 'Marks a result' }),
    'no-replay': msg('Solved, no replay', {
      id: 'studio.mark.solved-no-replay',
      desc: 'Solved, but without proof',
    }),
    'no-answer': msg('Solved, no answer', {
      id: 'studio.mark.no-answer',
      desc: 'The file says solved, but lacks the code',
    }),
    unchecked: msg('Not checked', { id: 'studio.mark.unchecked', desc: 'An answer could not be run' }),
    pending: msg('Waits for its check', { id: 'studio.mark.pending', desc: 'An answer is run soon' }),
    mismatch: msg('Mismatch', { id: 'studio.mark.mismatch', desc: 'The replay contradicts the result' }),
    copy: msg('Same replay', { id: 'studio.mark.copy', desc: 'Another pupil has handed it in too' }),
    equal: msg('Same code', { id: 'studio.mark.equal', desc: 'Another pupil has handed it in too' }),
    absent: msg('Not in the file', { id: 'studio.mark.absent', desc: 'The pupil’s lesson lacked the task' }),
  };
}

export function columnNames({ msg }: Translator) {
  return {
    pupil: msg('Name', { id: 'studio.column.pupil', desc: 'Heading of the pupils’ names' }),
    solved: msg('Solved', { id: 'studio.column.solved', desc: 'Heading of a number of tasks' }),
    graded: msg('Graded tasks', { id: 'studio.column.graded', desc: 'Heading of a number' }),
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

export function pupilName({ name }: Pick<Row, 'name'>, { msg }: Translator): string {
  return name || msg('(no name)', { id: 'studio.results.nameless', desc: 'For a pupil' });
}

export function taskName({ tasks }: Lesson, index: number, t: Translator): string {
  const number = taskNumberText(index, t);
  const { label } = tasks[index]!;
  return label ? `${number}: ${label}` : number;
}

export function lessonTitle({ label, name }: Submission['lesson']): string {
  return oneLine(label || name) || 'Tetris';
}

export function handInTime({ handedInAt }: Submission, { locale }: Translator): string {
  return handedInAt.toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

export function pupilCount(count: number, { msg }: Translator): string {
  return count === 1
    ? msg(str`${count} pupil`, { id: 'studio.results.pupils.one', desc: 'The rows of a table' })
    : msg(str`${count} pupils`, { id: 'studio.results.pupils.other', desc: 'The rows of a table' });
}

/** What tells two pupils with one name apart. It is null for a name that only one has. */
export function distinctionText({ sharesName, sender, submissions }: Row, t: Translator): string | null {
  if (!sharesName) return null;
  if (!sender) return handInTime(submissions.at(-1)!, t);
  return t.msg(str`Participant ${sender.number}`, {
    id: 'studio.note.participant',
    desc: 'Moodle’s word and number for a pupil in an assignment',
  });
}

/** Notes on a row that report no problem. */
export function captionsOn(row: Row, t: Translator): string[] {
  const { name, typedName, submissions } = row;
  const words = nameKey(name).split(' ');
  const isOwnName = nameKey(typedName)
    .split(' ')
    .every((word) => words.includes(word));
  const givenName = pupilName({ name: typedName }, t);
  const typed = t.msg(str`Handed in as “${givenName}”`, {
    id: 'studio.note.typed-name',
    desc: 'The name in the file is not the one that Moodle gives',
  });
  const files = t.msg(str`Best of ${submissions.length} hand-ins`, {
    id: 'studio.note.best-of',
    desc: 'One pupil has handed in at least twice',
  });
  return [distinctionText(row, t), !isOwnName && typed, submissions.length > 1 && files].flatMap(
    (text) => text || [],
  );
}

/** What the teacher should look at in a pupil's hand-ins. */
export function notesOn(row: Row, t: Translator): string[] {
  const { isOfOtherLesson, sharesName, sameWork, unknownTasks } = row;
  const names = markNames(t);
  const counts: [string, number][] = [
    [names.mismatch, countOf(row, 'mismatch')],
    [names.further, countOf(row, 'further')],
    [names.unchecked, countOf(row, 'unchecked')],
    [names.copy, copiedTasks(row, 'copy').length],
    [names.equal, copiedTasks(row, 'equal').length],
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
    ...(sameWork.length ? [sameWorkText(row, t)] : []),
    ...(isOfOtherLesson ? [otherLesson] : []),
    ...(sharesName ? [sameName] : []),
    ...counts.flatMap(([name, count]) => (count ? `${name}: ${t.number(count)}` : [])),
  ];
}

/** How many results there are of each mark that is counted apart. */
export function unprovenTexts(results: readonly CheckedResult[], t: Translator): string[] {
  return UNPROVEN_MARKS.flatMap((mark) => {
    const count = countOf({ results }, mark);
    return count ? `${markNames(t)[mark]}: ${t.number(count)}` : [];
  });
}

export function sameWorkText({ sameWork }: Row, t: Translator): string {
  return t.msg(str`Same work as ${someNames(sameWork, t)}`, {
    id: 'studio.note.same-work',
    desc: 'Pupils’ names; one piece of work was handed in under several',
  });
}

/** Null unless another pupil has handed in the replay or the answer too. */
export function copyText(row: Row, index: number, t: Translator): string | null {
  // A whole class may have one replay, and each of its rows asks.
  const others = row.copies
    .get(index)
    ?.slice(0, MOST_NAMES + 2)
    .filter((other) => other !== row);
  if (!others) return null;
  const names = someNames(
    others.map(({ name }) => name),
    t,
  );
  if (copyMarkOf(row, index) === 'equal')
    return t.msg(str`Same code as ${names}`, { id: 'studio.results.equal', desc: 'Pupils’ names' });
  return t.msg(str`Same replay as ${names}`, { id: 'studio.results.copy', desc: 'Pupils’ names' });
}

function someNames(names: readonly string[], t: Translator): string {
  const first = names.slice(0, MOST_NAMES).map((name) => pupilName({ name }, t));
  return [...first, ...(names.length > MOST_NAMES ? ['…'] : [])].join(', ');
}

export function rankingRuleText({ seed }: TaskRound, { msg }: Translator): string {
  const rule = msg('Each pupil’s best round counts, if it was checked and had no help.', {
    id: 'studio.ranking.counted',
    desc: 'Above a ranking',
  });
  const unseeded = msg('This task has no seed, so everyone had different pieces.', {
    id: 'studio.ranking.unseeded',
    desc: 'Above a ranking',
  });
  return seed === null ? `${rule} ${unseeded}` : rule;
}

export function emptyRankingText({ msg }: Translator): string {
  return msg('No round counts yet.', { id: 'studio.ranking.none', desc: 'In place of a ranking' });
}

/** All that decides a place in a ranking. */
export function resultText(task: TaskRound, result: Replay['result'], t: Translator): string {
  const { score, lines, elapsed } = result;
  const isDone = solvesTask(task, result);
  if (isRace(task.mode)) {
    // Thousandths decide a place too.
    if (isDone) return formatDuration(elapsed, t.locale) + (Math.floor(elapsed) % 10);
    return t.msg(str`Not finished (lines: ${lines})`, {
      id: 'studio.results.unfinished',
      desc: 'In place of a race’s time',
    });
  }
  if (isDone || task.minScore) return `${figureNames(t).score}: ${t.number(score)}`;
  return t.msg(str`Ended before the time was up (score: ${t.number(score)})`, {
    id: 'studio.results.ended-early',
    desc: 'Why a score ranks below lower ones',
  });
}
