import { str, type Translator } from '@tetris-elements/i18n';
import type { StoreReason } from '@tetris-elements/store';
import { storeProblemTexts } from '@tetris-elements/ui/stored';
import { taskNumbers, type EditedLesson } from './edited-lesson.js';
import type { EditedTask } from './edited-task.js';
import type { TaskStatus } from './task-status.js';

export function notStoredText(problem: StoreReason, t: Translator): string {
  const advice = t.msg(
    'This browser does not keep your work. Save the lesson file under “Hand out” before you close this page.',
    { id: 'studio.unkept', desc: 'Storage is denied or full; Hand out is the tab studio.tab.handout' },
  );
  return `${storeProblemTexts(t)[problem]} ${advice}`;
}

export function conflictText({ msg }: Translator): string {
  return msg('Another tab changed the lesson at the same time. Both versions are now under “Your lessons”.', {
    id: 'studio.lessons.conflict',
    desc: 'Your lessons is the button studio.lessons',
  });
}

export function deletedText({ msg }: Translator): string {
  return msg('This lesson was deleted in another tab. If you change it here, it is kept again.', {
    id: 'studio.lessons.deleted',
    desc: 'Above the open lesson',
  });
}

/** Names the tasks that a teacher should know about before handing a lesson out. It is empty if there are none. */
export function warningText(
  lesson: EditedLesson,
  statusOf: (task: EditedTask) => TaskStatus,
  { msg }: Translator,
): string {
  const nameOf = (title: string): string =>
    title
      ? msg(str`“${title}”`, { id: 'studio.concern.title', desc: 'A task’s title in quotation marks' })
      : msg('a task without a title', { id: 'studio.concern.untitled', desc: 'In a list of titles' });
  const numbers = taskNumbers(lesson);
  // An unfinished task has no number, so it is named by its title.
  const left = lesson.tasks
    .flatMap(({ label }, index) => (numbers[index] ? [] : nameOf(label.trim())))
    .join(', ');
  const withStatus = (...names: string[]): string =>
    numbers
      .filter((number, index) => number && names.includes(statusOf(lesson.tasks[index]!).status))
      .join(', ');
  const lost = withStatus('impossible');
  const doubtful = withStatus('doubtful', 'failed');
  return [
    left &&
      msg(str`Unfinished, and so left out: ${left}.`, {
        id: 'studio.concern.unfinished',
        desc: 'The placeholder is a list of titles',
      }),
    lost &&
      msg(str`Impossible to solve: task ${lost}.`, {
        id: 'studio.concern.impossible',
        desc: 'The placeholder is a list of numbers',
      }),
    doubtful &&
      msg(str`Look at the status under “Write”: task ${doubtful}.`, {
        id: 'studio.concern.doubtful',
        desc: 'The placeholder is a list of numbers; Write is the tab studio.tab.write',
      }),
  ]
    .filter(Boolean)
    .join(' ');
}
