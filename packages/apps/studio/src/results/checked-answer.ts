import { mergeRecords, type AnswerTask, type TaskRecord } from '@tetris-elements/formats';
import type { Verdict, VerdictOf } from './answer-judge.js';
import type { CheckedResult, Mark } from './checked-result.js';
import type { Claim } from './submission.js';

/** Of a pupil's results in one task, the first in this order counts. One that is not known yet may be a solution. */
const ORDER: readonly Mark[] = [
  'solved',
  'helped',
  'pending',
  'unchecked',
  'further',
  'no-answer',
  'mismatch',
  'unsolved',
  'absent',
  'untried',
];

/** The best of one pupil's answers and drafts. The claims come with the oldest first, and each is checked. */
export function bestAnswer(task: AnswerTask, claims: readonly Claim[], verdictOf: VerdictOf): CheckedResult {
  const [first, ...others] = claims;
  if (!first) return { mark: 'absent' };
  const merged = others.reduce<TaskRecord>((all, each) => mergeRecords(task, all, each), first);
  let best: CheckedResult = { mark: 'untried' };
  let bestClaim = first;
  for (const claim of claims.toReversed())
    for (const result of resultsOf(task, claim, verdictOf)) {
      const gain = ORDER.indexOf(best.mark) - ORDER.indexOf(result.mark);
      if (gain > 0 || (gain === 0 && best.answer === undefined)) [best, bestClaim] = [result, claim];
    }
  const draft = merged.draft?.text;
  return {
    ...best,
    claim: { ...merged, task: first.task, isOfEarlierTask: bestClaim.isOfEarlierTask },
    draft: draft === best.answer || !isOwnText(task, draft) ? undefined : draft,
  };
}

/** A draft is judged only once the answer is known to be no solution. */
function resultsOf(task: AnswerTask, claim: Claim, verdictOf: VerdictOf): CheckedResult[] {
  const { answer, draft, solved, helped, isOfEarlierTask } = claim;
  const judged = (text: string, isClaimed: boolean): CheckedResult => ({
    ...resultOf(verdictOf(text), isClaimed && !isOfEarlierTask, helped),
    answer: text,
  });
  const results: CheckedResult[] = [];
  if (answer !== undefined) results.push(judged(answer, solved));
  else if (solved) results.push({ mark: isOfEarlierTask ? 'absent' : 'no-answer' });
  else if (claim.attempts) results.push({ mark: 'unsolved' });
  const isOpen = !results.some(({ mark }) => mark === 'solved' || mark === 'helped' || mark === 'pending');
  if (isOpen && isOwnText(task, draft?.text) && draft.text !== answer)
    results.push({ ...judged(draft.text, false), isDraft: true });
  return results;
}

function resultOf(verdict: Verdict | undefined, isClaimed: boolean, helped: boolean): CheckedResult {
  if (!verdict) return { mark: 'pending' };
  if (verdict.outcome === 'unchecked') return { mark: 'unchecked', cause: verdict.cause };
  const { outcome, isTimedOut } = verdict;
  if (outcome === 'solved') return { mark: helped ? 'helped' : 'solved' };
  if (outcome === 'further' || !isClaimed) return { mark: outcome, isTimedOut };
  // The pupil's computer may be faster than the teacher's.
  return isTimedOut
    ? { mark: 'unchecked', cause: 'timed-out' }
    : { mark: 'mismatch', mismatch: 'wrong-answer' };
}

function isOwnText({ starter }: AnswerTask, text: string | undefined): text is string {
  return !!text?.trim() && text.trim() !== starter.trim();
}
