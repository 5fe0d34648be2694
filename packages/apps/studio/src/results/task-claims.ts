import { groupBy, isKnownByWording, taskKeys, taskWordings, type Lesson } from '@tetris-elements/formats';
import type { Submission } from './submission.js';

/** Where a hand-in has its result of one of the lesson's tasks. */
export interface ClaimKey {
  readonly key: string;
  /** The teacher has corrected the task since, which has changed its key. */
  readonly isOfEarlierTask: boolean;
}

/** One for each task. A task that is answered and has no result takes one with its wording that no other task has. */
export function claimKeys({ tasks }: Lesson, { handIn: { results } }: Submission): ClaimKey[] {
  const keys = taskKeys(tasks, results);
  const recorded = new Set(results.map(({ task }) => task));
  const unclaimed = results.filter(({ task, wording, replay }) => wording && !replay && !keys.includes(task));
  const byWording = groupBy(unclaimed, ({ wording }) => wording);
  const wordings = unclaimed.length ? taskWordings(tasks) : [];
  return keys.map((key, index) => {
    const isLacking = isKnownByWording(tasks[index]!) && !recorded.has(key);
    const earlier = isLacking ? byWording.get(wordings[index] ?? null)?.shift() : undefined;
    return { key: earlier?.task ?? key, isOfEarlierTask: !!earlier };
  });
}
