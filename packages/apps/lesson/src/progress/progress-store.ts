import type { Lesson, TaskRecord, Work } from '@tetris-elements/formats';

/** By task key. A task that was never tried has no record. */
export type Records = ReadonlyMap<string, TaskRecord>;

export interface StoredProgress {
  /** The key of the task that the pupil was at. */
  readonly current: string | null;
  readonly records: Records;
  /** The id and the pupil's name that a hand-in carries. Null until the first try. */
  readonly work: Work | null;
}

/** Stores one pupil's progress in one lesson. In each method, `keys` are those of the lesson's tasks, in their order. */
export interface ProgressStore {
  /** Called before the first read, and whenever the lesson may have changed. */
  setLesson?(lesson: Lesson): void;
  /**
   * Returns at least each record whose key has the hash of one of `keys`. It is called again before each change, as
   * another tab may have written since.
   */
  read(keys: readonly string[]): StoredProgress;
  /** Returns those of `changedKeys` whose records could not be stored. */
  write(progress: StoredProgress, changedKeys: readonly string[], keys: readonly string[]): readonly string[];
  /** Deletes the records of these tasks. A store that is tied to one pupil's account does not need it. */
  clear?(keys: readonly string[]): void;
}

const NO_PROGRESS: StoredProgress = { current: null, records: new Map(), work: null };

/** Holds progress only until the element is gone. */
export function memoryStore(): ProgressStore {
  let latest = NO_PROGRESS;
  return {
    read: () => latest,
    write(progress): string[] {
      latest = progress;
      return [];
    },
    clear: () => (latest = NO_PROGRESS),
  };
}
