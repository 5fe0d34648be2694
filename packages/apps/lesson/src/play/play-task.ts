import { isPlayTask, isPuzzle, type PlayTask } from '@tetris-elements/formats';
import type { Progress } from '../progress/progress.js';

/** The current task, if it is one that is played. */
export function playTaskOf({ task }: Progress): PlayTask | undefined {
  return task && isPlayTask(task) ? task : undefined;
}

export function isAtPuzzle(progress: Progress): boolean {
  const task = playTaskOf(progress);
  return !!task && isPuzzle(task);
}
