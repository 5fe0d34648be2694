import { LESSON_FILE_LIMIT } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { fileProblemText } from '@tetris-elements/tetris-ui/names';
import type { Progress } from './progress/progress.js';
import type { BadElement, LessonProblem } from './source/read-lesson.js';

type Name = 'tasks' | 'next' | 'retry' | 'solution' | 'handIn' | 'afresh';

/** Each name serves as a button, and as the heading of what it opens. */
export function lessonNames({ msg }: Translator): Record<Name, string> {
  return {
    tasks: msg('Tasks', { id: 'lesson.tasks', desc: 'The overview of a lesson' }),
    next: msg('Next task', { id: 'lesson.next', desc: 'Button in a lesson' }),
    retry: msg('Try again', { id: 'lesson.retry', desc: 'Button that begins a task again' }),
    solution: msg('Solution', { id: 'lesson.solution', desc: 'Shows how a task is solved' }),
    handIn: msg('Hand in', { id: 'lesson.hand-in', desc: 'Makes the file of results for the teacher' }),
    afresh: msg('Start afresh', { id: 'lesson.afresh', desc: 'Button that forgets a pupil’s progress' }),
  };
}

/** For a task without a label. */
export function numberWords(index: number, { msg }: Translator): string {
  return msg(str`Task ${index + 1}`, { id: 'lesson.number', desc: 'Stands in for a task’s title' });
}

export function placeWords({ current, tasks }: Progress, { msg }: Translator): string {
  return msg(str`Task ${current + 1} of ${tasks.length}`, {
    id: 'lesson.place',
    desc: 'Above a task’s title',
  });
}

export function solvedWords({ solved, tasks }: Progress, { msg }: Translator): string {
  return msg(str`${solved} of ${tasks.length} solved`, {
    id: 'lesson.progress',
    desc: 'How many tasks are done',
  });
}

export function solvedName({ msg }: Translator): string {
  return msg('Solved', { id: 'lesson.solved', desc: 'Marks a task, and is the caption of how many are' });
}

export function bestName({ msg }: Translator): string {
  return msg('Your best', { id: 'lesson.best', desc: 'Caption of the best time or score in a task' });
}

export function minimumWords(minScore: number, t: Translator): string {
  return t.msg(str`Reach a score of at least ${t.number(minScore)}.`, {
    id: 'lesson.minimum',
    desc: 'The goal of a task with a minimum score',
  });
}

export function unkeptWords({ msg }: Translator): string {
  return msg('Your progress cannot be saved. Hand in before you close this page.', {
    id: 'lesson.unkept',
    desc: 'Storage is denied or full; Hand in is the button lesson.hand-in',
  });
}

export function badTaskWords({ position, field, isCurled }: BadElement, { msg }: Translator): string {
  if (isCurled)
    return msg(
      str`Task ${position} is left out: its tag has curly quotes. Type straight ones in the editor’s HTML view.`,
      {
        id: 'lesson.curled-task',
        desc: 'A page’s editor has changed the quotes around the attributes',
      },
    );
  return msg(str`Task ${position} is left out: its “${field}” is not valid.`, {
    id: 'lesson.bad-task',
    desc: 'The second placeholder is the name of an attribute',
  });
}

export function problemWords(problem: LessonProblem, t: Translator): string {
  const heading = t.msg('The lesson cannot be shown.', { id: 'lesson.problem', desc: 'The cause follows' });
  return `${heading} ${causeWords(problem, t)}`;
}

function causeWords(problem: LessonProblem, t: Translator): string {
  const { msg } = t;
  if (problem === 'unreachable')
    return msg('Its file could not be fetched.', {
      id: 'lesson.unreachable',
      desc: 'Why a lesson cannot be shown',
    });
  if (problem === 'escaped-tags')
    return msg('Its tasks’ tags have been turned into text. Enter them in the editor’s HTML view.', {
      id: 'lesson.escaped-tags',
      desc: 'Why a lesson cannot be shown',
    });
  return fileProblemText(problem, t, LESSON_FILE_LIMIT);
}
