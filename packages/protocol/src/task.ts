import type { Setup } from '@tetris-elements/engine';

/** As much of a round's setup as a page has laid down. */
export type Task = Partial<Setup>;

/** The setup may come from anywhere, such as a damaged save. */
export function fitsTask(setup: unknown, task: Task): boolean {
  return Object.entries(task).every(([name, value]) => String(Object(setup)[name] ?? null) === String(value));
}

/** Whether a task is more than a seed. */
export function setsPuzzle({ queue, startBoard, goalLines, goalFeat, pieceLimit }: Task): boolean {
  return Boolean(queue || startBoard?.length || goalLines || goalFeat || pieceLimit);
}
