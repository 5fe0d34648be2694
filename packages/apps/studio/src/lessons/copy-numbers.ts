// Tasks with equal fields get `copy` numbers, so that moving and rewording them never swaps their results.
import { COPY_LIMIT, taskHash, withCopyNumbers } from '@tetris-elements/formats';
import { validate, type EditedTask } from './edited-task.js';

/** Gives equal tasks their numbers. The task that was just added or changed takes no number from the others. */
export function numbered(tasks: readonly EditedTask[], changed?: EditedTask): EditedTask[] {
  const inOrder = [...tasks.filter((task) => task !== changed), ...(changed ? [changed] : [])];
  const finished = inOrder.filter((task) => validate(task).valid);
  const before = finished.map((task) => validate(task).valid!);
  const after = withCopyNumbers(before);
  return tasks.map((task) => {
    const index = finished.indexOf(task);
    return after[index] === before[index] ? task : withNumber(task, after[index]!.copy!);
  });
}

/** A duplicate has a number above all others, as a lower one may be that of a deleted task with results. */
export function duplicateOf(task: EditedTask, tasks: readonly EditedTask[]): EditedTask {
  const duplicate = { ...task, copies: {} };
  const { valid } = validate(task);
  if (!valid) return duplicate;
  const hash = taskHash(valid);
  const highest = Math.max(...tasks.map(({ copies }) => copies[hash] ?? 1));
  return highest < COPY_LIMIT ? withNumber(duplicate, highest + 1) : duplicate;
}

function withNumber(task: EditedTask, copy: number): EditedTask {
  return { ...task, copies: { ...task.copies, [taskHash(validate(task).valid!)]: copy } };
}
