import { LESSON_FILE_LIMIT } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { fileProblemText } from '@tetris-elements/tetris-ui/names';
import type { BadElement, LessonProblem } from './read-lesson.js';

export function badTaskText({ position, field, hasCurlyQuotes }: BadElement, { msg }: Translator): string {
  if (hasCurlyQuotes)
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

/** The kinds that `course.js` defines. */
const COURSE_KINDS = ['emmet', 'code', 'bot'];

export function missingKindText(kind: string, t: Translator): string {
  const { msg } = t;
  const heading = msg(str`A task of the kind “${kind}” cannot be shown.`, {
    id: 'lesson.missing-kind',
    desc: 'The cause follows; the placeholder is a name such as code',
  });
  const ownKind = msg('The page must define that kind with defineTaskKind, and its element.', {
    id: 'lesson.needs-kind',
    desc: 'Why a task cannot be shown; defineTaskKind is the name of a function',
  });
  return `${heading} ${COURSE_KINDS.includes(kind) ? needsCourseScriptText(t) : ownKind}`;
}

function needsCourseScriptText({ msg }: Translator): string {
  return msg('The page must load course.js in place of tetris.js.', {
    id: 'lesson.needs-script',
    desc: 'Why a task or a lesson cannot be shown; both names are those of files',
  });
}

export function lessonProblemText(problem: LessonProblem, t: Translator): string {
  const heading = t.msg('The lesson cannot be shown.', { id: 'lesson.problem', desc: 'The cause follows' });
  return `${heading} ${causeText(problem, t)}`;
}

function causeText(problem: LessonProblem, t: Translator): string {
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
  if (problem === 'missing-course') return needsCourseScriptText(t);
  return fileProblemText(problem, t, LESSON_FILE_LIMIT);
}
