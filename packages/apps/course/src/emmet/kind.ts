import {
  checkAnswer,
  expand,
  isMiss,
  problemText,
  readTask,
  type CheckedAnswer,
  type Task,
} from '@tetris-elements/emmet/judging';
import type { Translator } from '@tetris-elements/i18n';
import type { Judgement, TaskKind } from '@tetris-elements/lesson/kinds';

export type EmmetJudgement = Judgement & CheckedAnswer;

/** The pupil types an abbreviation, which is right if it gives the same elements as the field `answer`. */
export const emmetKind: TaskKind<Task, EmmetJudgement> = {
  fields: ['answer'],
  element: 'tetris-emmet-task',
  showsResult: true,

  read({ answer }) {
    const task = readTask(answer);
    return typeof task === 'string' ? { ok: false, field: 'answer' } : { ok: true, value: task };
  },

  judge(task, text, { context }) {
    const answer = text.trim();
    const check = checkAnswer(task, answer);
    if (check.kind === 'right') return { answer, check, solved: true };
    const message = problemText(context.t, answer, check);
    return { answer, check, solved: false, message, isUndecided: !isMiss(check) };
  },
};

/** Tells a teacher why an abbreviation cannot be a task's `answer`. It is undefined if it can. */
export function emmetProblemText(text: string, t: Translator): string | undefined {
  if (typeof readTask(text) !== 'string') return undefined;
  const abbreviation = text.trim();
  const sample = expand(abbreviation);
  return 'problem' in sample
    ? problemText(t, abbreviation, { ...sample, kind: sample.problem })
    : t.msg('That gives only text. A task needs at least one element.', {
        id: 'emmet.no-element',
        desc: 'Why a teacher’s abbreviation cannot be a task',
      });
}
