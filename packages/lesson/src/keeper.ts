import type { Replay } from '@tetris-elements/formats';

/** How a pupil has done in one task. */
export interface TaskRecord {
  readonly solved: boolean;
  /** The rounds that were begun. */
  readonly attempts: number;
  readonly hints: number;
  /** Whether the solution was watched before the task was solved. */
  readonly sawSolution: boolean;
  /** Of the best try. */
  readonly replay: Replay | null;
}

export interface Kept {
  /** The key of the task that the pupil was at. */
  readonly current: string | null;
  /** By task key. A task that was never tried has none. */
  readonly records: ReadonlyMap<string, TaskRecord>;
}

/** Where one pupil's progress in one lesson stays. `keys` are those of the lesson's tasks, in their order. */
export interface Keeper {
  /** The pupil's name, if the keeper knows it. */
  readonly pupil: string | null;
  /** It is asked again before each change, as another tab may have written since. */
  read(keys: readonly string[]): Kept;
  /** Gives those of `changedKeys` whose records were refused. A `kept` without a current task forgets everything. */
  write(kept: Kept, changedKeys: readonly string[], keys: readonly string[]): readonly string[];
}

export const NO_RECORD: TaskRecord = {
  solved: false,
  attempts: 0,
  hints: 0,
  sawSolution: false,
  replay: null,
};

/** Keeps progress until the element is gone. */
export function memoryKeeper(): Keeper {
  let latest: Kept = { current: null, records: new Map() };
  return {
    pupil: null,
    read: () => latest,
    write(kept): string[] {
      latest = kept;
      return [];
    },
  };
}
