import type { Translator } from '@tetris-elements/i18n';
import { fileProblemText } from '@tetris-elements/tetris-ui/names';
import { answerExplanations } from './answer-messages.js';
import type { CheckedResult, Mark, Mismatch } from './checked-result.js';
import type { Claim } from './submission.js';

/** Why a result has its mark, where the mark's name doesn't say that. */
export function explanations(result: CheckedResult, t: Translator): string[] {
  const { mark, mismatch, claim } = result;
  const { msg } = t;
  if (mismatch) return [mismatchText(mismatch, t)];
  const marks: Partial<Record<Mark, string>> = {
    'no-replay': msg(
      'The file says “solved”, but has no replay to check, so it is counted apart. That is normal for a task that was solved on a learning platform, on another computer.',
      { id: 'studio.mark.no-replay.apart', desc: 'Explains a mark' },
    ),
    absent: msg('The pupil’s lesson did not have this task. Perhaps you have added or changed it since.', {
      id: 'studio.mark.absent.text',
      desc: 'Explains a mark',
    }),
    played: msg('This task cannot be failed, so it is not graded. A minimum score changes that.', {
      id: 'studio.mark.played.text',
      desc: 'Explains a mark',
    }),
  };
  return [
    marks[mark] ?? [],
    claim?.helped && mark !== 'no-replay' ? helpText(claim, t) : [],
    answerExplanations(result, t),
  ].flat();
}

/** The counts are of all tries, so they show which help the best one had only if they are zero. */
function helpText({ hints, sawSolution }: Claim, { msg }: Translator): string {
  return hints || sawSolution
    ? msg('This try had a hint or an undo, or the solution was watched before it.', {
        id: 'studio.results.helped',
        desc: 'Explains a mark',
      })
    : msg('A piece was taken back.', { id: 'studio.results.undone', desc: 'The pupil used undo' });
}

function mismatchText(mismatch: Mismatch, t: Translator): string {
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
  if (mismatch === 'wrong-answer')
    return t.msg('The file says “solved”, but its answer does not solve the task.', {
      id: 'studio.mismatch.wrong-answer',
      desc: 'Why a result does not count',
    });
  return fileProblemText(mismatch, t);
}
