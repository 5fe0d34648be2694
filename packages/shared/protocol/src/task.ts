import type { Setup } from '@tetris-elements/engine';

/** As much of a round's setup as a page has laid down. */
export type Task = Partial<Setup>;

/** The setup may come from anywhere, such as a damaged save. */
export function fitsTask(setup: unknown, task: Task): boolean {
  const fields = Object(setup) as Record<string, unknown>;
  // A page may fix the opponent and leave the mode to the player.
  const applies = (name: string): boolean => name !== 'opponent' || fields.mode === 'versus';
  return Object.entries(task).every(
    ([name, value]) => !applies(name) || String(fields[name] ?? null) === String(value),
  );
}

/** Whether a task is more than a seed. */
export function setsPuzzle({ queue, startBoard, goalLines, goalFeat, pieceLimit }: Task): boolean {
  return Boolean(queue || startBoard?.length || goalLines || goalFeat || pieceLimit);
}
