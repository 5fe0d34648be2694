// Tasks with equal round attributes get `copy` numbers, so that moving and rewording them never swaps their results.
import { COPY_LIMIT, taskHash, withCopyNumbers, type LessonTask } from '@tetris-elements/formats';
import { check, isFlaw, type DraftTask } from './draft.js';

/** Gives equal tasks their numbers. A task that was just added or changed takes no number from the others. */
export function numbered(tasks: readonly DraftTask[], newcomer?: DraftTask): DraftTask[] {
  const inOrder = [...tasks.filter((task) => task !== newcomer), ...(newcomer ? [newcomer] : [])];
  const finished = inOrder.filter((task) => !isFlaw(check(task)));
  const before = finished.map((task) => check(task) as LessonTask);
  const after = withCopyNumbers(before);
  return tasks.map((task) => {
    const index = finished.indexOf(task);
    return after[index] === before[index] ? task : withNumber(task, after[index]!.copy!);
  });
}

/** A duplicate has a number above all others, as a lower one may be that of a deleted task with results. */
export function duplicateOf(task: DraftTask, tasks: readonly DraftTask[]): DraftTask {
  const duplicate = { ...task, copies: {} };
  const original = check(task);
  if (isFlaw(original)) return duplicate;
  const hash = taskHash(original);
  const highest = Math.max(...tasks.map(({ copies }) => copies[hash] ?? 1));
  return highest < COPY_LIMIT ? withNumber(duplicate, highest + 1) : duplicate;
}

function withNumber(task: DraftTask, copy: number): DraftTask {
  return { ...task, copies: { ...task.copies, [taskHash(check(task) as LessonTask)]: copy } };
}
