// Why an answer has its mark.
import { str, type Translator } from '@tetris-elements/i18n';
import { ANSWER_TIME_LIMIT, type UncheckedCause } from './answer-judge.js';
import type { CheckedResult } from './checked-result.js';

export function furtherText({ msg }: Translator): string {
  return msg(
    'The answer passes what the pupil could see, but not the further cases, so it does not count as solved. It may be written for the examples alone, or have an honest bug, or be a bot that was unlucky.',
    { id: 'studio.mark.further.text', desc: 'Explains a mark' },
  );
}

export function answerExplanations(result: CheckedResult, t: Translator): string[] {
  const { mark, cause, claim, isDraft, isTimedOut } = result;
  const { msg } = t;
  const noAnswer = msg(
    'The file says “solved”, but lacks that answer, so it is counted apart. That is normal for a task that was solved on a learning platform, on another computer.',
    { id: 'studio.mark.no-answer.text', desc: 'Explains a mark' },
  );
  const draft = msg('This is the text as the pupil left it. It counts whether they ran it or not.', {
    id: 'studio.answer.is-draft',
    desc: 'Above a pupil’s code',
  });
  const timedOut = msg('It ran out of time in two runs.', {
    id: 'studio.answer.timed-out',
    desc: 'Above a pupil’s code',
  });
  const corrected = msg('You have changed the task since. The answer is judged by the task as it is now.', {
    id: 'studio.answer.corrected',
    desc: 'Above a pupil’s code',
  });
  return [
    cause && uncheckedTexts(t)[cause],
    mark === 'further' && furtherText(t),
    mark === 'no-answer' && noAnswer,
    isTimedOut && timedOut,
    isDraft && draft,
    claim?.isOfEarlierTask && result.answer !== undefined && corrected,
  ].flatMap((text) => text || []);
}

export function uncheckedTexts({ msg }: Translator): Record<UncheckedCause, string> {
  return {
    'unknown-kind': msg('The studio does not know this kind of task, and cannot check the answer.', {
      id: 'studio.unchecked.kind',
      desc: 'Why an answer is not checked',
    }),
    'bad-task': msg('The task or its further cases are not valid. Correct that on the Write tab.', {
      id: 'studio.unchecked.task',
      desc: 'Why an answer is not checked; Write is the tab studio.tab.write',
    }),
    crashed: msg(
      'The tab crashed while this code was running, so it is skipped. Does a list in it grow without end?',
      {
        id: 'studio.unchecked.crashed',
        desc: 'Why an answer is not checked',
      },
    ),
    undecided: msg('The code could not be run here. Open the studio as a file, or in another browser.', {
      id: 'studio.unchecked.undecided',
      desc: 'Why an answer is not checked',
    }),
    'too-slow': msg(
      str`Checking was stopped after ${ANSWER_TIME_LIMIT / 1000} seconds. “Check again” gives it all the time that it needs.`,
      {
        id: 'studio.unchecked.slow',
        desc: 'Why an answer is not checked; Check again is the button studio.answer.again',
      },
    ),
    'timed-out': msg(
      'The code ran out of time twice. It may have an endless loop, or this computer was too busy.',
      {
        id: 'studio.unchecked.timed-out',
        desc: 'Why an answer is not checked',
      },
    ),
  };
}

export function checkAgainText({ msg }: Translator): string {
  return msg('Check again', { id: 'studio.answer.again', desc: 'Button; runs a pupil’s code once more' });
}
