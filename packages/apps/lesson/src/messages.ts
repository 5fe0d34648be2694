import { isRace } from '@tetris-elements/engine';
import { isPlayTask, isPuzzle, solvesTask, type LessonTask, type Replay } from '@tetris-elements/formats';
import { formatDuration, str, type Translator } from '@tetris-elements/i18n';
import type { Progress } from './progress/progress.js';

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

/** The title of a task without a label. */
export function taskNumberText(index: number, { msg }: Translator): string {
  return msg(str`Task ${index + 1}`, { id: 'lesson.number', desc: 'Stands in for a task’s title' });
}

export function taskPositionText({ current, tasks }: Progress, { msg }: Translator): string {
  return msg(str`Task ${current + 1} of ${tasks.length}`, {
    id: 'lesson.place',
    desc: 'Above a task’s title',
  });
}

export function solvedCountText({ solved, tasks }: Progress, { msg }: Translator): string {
  return msg(str`${solved} of ${tasks.length} solved`, {
    id: 'lesson.progress',
    desc: 'How many tasks are done',
  });
}

export function solvedText({ msg }: Translator): string {
  return msg('Solved', { id: 'lesson.solved', desc: 'Marks a task, and is the caption of how many are' });
}

export function successTexts({ msg }: Translator): Record<'solved' | 'complete' | 'praise', string> {
  return {
    solved: msg('Solved!', { id: 'lesson.won', desc: 'Heading after a task' }),
    complete: msg('Lesson complete!', { id: 'lesson.complete', desc: 'Heading: all tasks are solved' }),
    praise: msg('You have solved every task. Well done!', {
      id: 'lesson.praise',
      desc: 'At the end of a lesson',
    }),
  };
}

export function notSolvedText({ msg }: Translator): string {
  return msg('Not solved yet', { id: 'lesson.failed', desc: 'Heading after a lost try' });
}

export function loadingText({ msg }: Translator): string {
  return msg('The lesson is loading…', { id: 'lesson.loading', desc: 'While its file is fetched' });
}

export function yourBestText({ msg }: Translator): string {
  return msg('Your best', { id: 'lesson.best', desc: 'Caption of the best time or score in a task' });
}

export function minScoreText(minScore: number, t: Translator): string {
  return t.msg(str`Reach a score of at least ${t.number(minScore)}.`, {
    id: 'lesson.minimum',
    desc: 'The goal of a task with a minimum score',
  });
}

export function notStoredText({ msg }: Translator): string {
  return msg('Your progress cannot be saved. Hand in before you close this page.', {
    id: 'lesson.unkept',
    desc: 'Storage is denied or full; Hand in is the button lesson.hand-in',
  });
}

/** A tournament's best result: the time of a race that was finished, else the score. No other task has one. */
export function bestResultText(task: LessonTask, best: Replay | null, t: Translator): string | null {
  if (!best || !isPlayTask(task) || isPuzzle(task) || !solvesTask(task, best.result)) return null;
  return isRace(task.mode) ? formatDuration(best.result.elapsed, t.locale) : t.number(best.result.score);
}
