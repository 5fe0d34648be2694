import type { AnswerTask } from './answer-task.js';
import { isAnswerTask } from './task.js';
import { solvesTask } from './task-rules.js';
import type { TaskRound } from './play-task.js';

export interface Grade {
  /** Both count only the tasks that are graded. */
  readonly solved: number;
  readonly total: number;
  /** Rounded down, so that only a whole lesson gives 100. It is null if no task is graded. */
  readonly percent: number | null;
}

/** A task that cannot be failed, such as a marathon without a minimum score, is not graded. */
export function isGraded(task: TaskRound | AnswerTask): boolean {
  return isAnswerTask(task) || !solvesTask(task, { won: false, score: 0 });
}

export function gradeOf(
  tasks: readonly (TaskRound | AnswerTask)[],
  isSolved: (index: number) => boolean,
): Grade {
  const total = tasks.filter(isGraded).length;
  const solved = tasks.filter((task, index) => isGraded(task) && isSolved(index)).length;
  return { solved, total, percent: total ? Math.floor((100 * solved) / total) : null };
}
