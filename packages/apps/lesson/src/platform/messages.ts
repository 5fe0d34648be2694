import type { Translator } from '@tetris-elements/i18n';
import type { PlatformProblem } from './platform-store.js';

export function platformProblemTexts({ msg }: Translator): Record<PlatformProblem, string> {
  return {
    missing: msg(
      'The learning platform was not found, so nothing is saved. You can still play. Hand in before you close this page.',
      { id: 'lesson.platform.missing', desc: 'Such as Moodle; Hand in is the button lesson.hand-in' },
    ),
    refused: msg(
      'The learning platform is not saving your progress. Your login may have expired. Hand in before you close this page.',
      { id: 'lesson.platform.refused', desc: 'Such as Moodle; Hand in is the button lesson.hand-in' },
    ),
    delayed: msg(
      'Saved only in this browser: there is no connection, or your login has expired. If this stays, log in again and reopen the lesson.',
      {
        id: 'lesson.platform.delayed',
        desc: 'While the grade has not reached a learning platform, such as Moodle',
      },
    ),
    'no-drafts': msg(
      'This browser cannot save what you type here. Hand in before you close this page: the file has your answers.',
      {
        id: 'lesson.platform.no-drafts',
        desc: 'In a learning platform; Hand in is the button lesson.hand-in',
      },
    ),
    preview: msg('This is a preview. Nothing is saved or graded.', {
      id: 'lesson.platform.preview',
      desc: 'In a learning platform, such as Moodle',
    }),
    review: msg('This attempt is finished. Playing on does not change your grade.', {
      id: 'lesson.platform.review',
      desc: 'In a learning platform, such as Moodle; an attempt is at the whole lesson',
    }),
  };
}
