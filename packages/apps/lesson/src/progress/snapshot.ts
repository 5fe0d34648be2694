import type { Progress } from './progress.js';

/** A frozen, plain snapshot of how far the pupil is. */
export interface LessonProgress {
  /** The index of the current task. */
  readonly current: number;
  readonly solved: number;
  readonly total: number;
  readonly tasks: readonly {
    readonly label: string;
    readonly solved: boolean;
    readonly attempts: number;
    readonly hints: number;
  }[];
}

export function snapshotOf(progress: Progress): LessonProgress {
  const tasks = progress.tasks.map(({ label }, index) => {
    const { solved, attempts, hints } = progress.recordAt(index);
    return Object.freeze({ label, solved, attempts, hints });
  });
  const { current, solved } = progress;
  return Object.freeze({ current, solved, total: tasks.length, tasks: Object.freeze(tasks) });
}
