import type { Lesson, TaskRecord, Work } from '@tetris-elements/formats';

export interface Kept {
  /** The key of the task that the pupil was at. */
  readonly current: string | null;
  /** By task key. A task that was never tried has none. */
  readonly records: ReadonlyMap<string, TaskRecord>;
  /** Null until the first try. */
  readonly work: Work | null;
}

/** Where one pupil's progress in one lesson stays. */
export interface Keeper {
  /** The pupil's name, if the keeper knows it. */
  readonly pupil: string | null;
  /** Told before the first read, and whenever the lesson may have changed. */
  setLesson?(lesson: Lesson): void;
  /**
   * Gives at least each record whose key has the hash of one of `keys`. It is asked again before each change, as
   * another tab may have written since.
   */
  read(keys: readonly string[]): Kept;
  /**
   * Gives those of `changedKeys` whose records were refused.
   *
   * @param keys Those of the lesson's tasks, in their order.
   */
  write(
    kept: Kept,
    changedKeys: readonly string[],
    keys: readonly string[],
    lesson: Lesson,
  ): readonly string[];
  /** Deletes the records of these tasks. A keeper that knows its pupil has no need of it. */
  forget?(keys: readonly string[]): void;
}

const NOTHING_KEPT: Kept = { current: null, records: new Map(), work: null };

/** Keeps progress until the element is gone. */
export function memoryKeeper(): Keeper {
  let latest = NOTHING_KEPT;
  return {
    pupil: null,
    read: () => latest,
    write(kept): string[] {
      latest = kept;
      return [];
    },
    forget(): void {
      latest = NOTHING_KEPT;
    },
  };
}
