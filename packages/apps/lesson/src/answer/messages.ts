import { ANSWER_LIMITS } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { notSolvedText } from '../messages.js';
import type { Answer } from './answer.js';

/** What the lesson says under the kind's element. It is empty if nothing is wrong, or if that element says it. */
export function problemText({ tooLongText, hasJudgeFailed, checked, kind }: Answer, t: Translator): string {
  if (tooLongText)
    return t.msg(
      str`Your answer has more than ${t.number(ANSWER_LIMITS.text)} characters. It is neither saved nor checked until you shorten it.`,
      { id: 'lesson.answer.too-long', desc: 'Under the answer' },
    );
  if (hasJudgeFailed)
    return t.msg('Your answer could not be checked. That is not your fault. Tell your teacher.', {
      id: 'lesson.answer.unchecked',
      desc: 'The code that checks an answer has failed',
    });
  if (!checked || kind.showsResult || checked.judgement.solved) return '';
  return String(checked.judgement.message || notSolvedText(t));
}
