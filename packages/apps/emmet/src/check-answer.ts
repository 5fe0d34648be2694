import { expand, type Expansion, type Problem } from './expand.js';
import { firstDifference, type Fragment } from './markup.js';
import type { Task } from './tasks.js';

export type CheckResult =
  /** It is `short` if it is no longer than the task's own abbreviation. */
  | { readonly kind: 'right'; readonly short: boolean }
  /** It is Emmet, but gives another tree. `difference` holds the first fragments that differ. */
  | {
      readonly kind: 'different';
      readonly result: Expansion;
      readonly difference: { readonly sample?: Fragment; readonly answer?: Fragment };
    }
  | { readonly kind: 'syntax'; readonly at?: number }
  /** The answer is refused, which does not count as a miss. */
  | { readonly kind: Exclude<Problem['problem'], 'syntax'> };

/** An answer, without the white space around it, and its result. */
export interface CheckedAnswer {
  readonly answer: string;
  readonly check: CheckResult;
}

/** An answer is right if Emmet expands it to the same element tree as the sample. */
export function checkAnswer(task: Task, answer: string): CheckResult {
  const result = expand(answer);
  if ('problem' in result) {
    return result.problem === 'syntax' ? { kind: 'syntax', at: result.at } : { kind: result.problem };
  }
  const difference = firstDifference(task.sample.fragments, result.fragments);
  if (difference) return { kind: 'different', result, difference };
  return { kind: 'right', short: answer.length <= task.abbreviation.length };
}

/** Whether the answer is wrong, as opposed to right or refused. */
export function isMiss({ kind }: CheckResult): boolean {
  return kind === 'different' || kind === 'syntax';
}
