import type { Draft, Lesson, TaskRecord, Work } from '@tetris-elements/formats';
import type { Pupils } from './pupils.js';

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
  /** Only where several pupils may write answers at one computer. */
  readonly pupils?: Pupils | undefined;
  /** True until the drafts have been read. */
  readonly isLoading?: boolean;
  /** Called before the first read, and whenever the lesson may have changed. */
  setLesson?(lesson: Lesson): void;
  /**
   * Returns at least each record whose key has the hash of one of `keys`. It is called again before each change, as
   * another tab may have written since. A corrected task finds its draft only if the other records are returned too.
   */
  read(keys: readonly string[]): StoredProgress;
  /** Returns those of `changedKeys` whose records could not be stored. */
  write(progress: StoredProgress, changedKeys: readonly string[], keys: readonly string[]): readonly string[];
  /** Sets one record's draft, in place of a read and a write for each key press. If it returns false, those follow. */
  writeDraft?(key: string, draft: Draft): boolean;
  /** Deletes the records of these tasks. A store that is tied to one pupil's account does not need it. */
  clear?(keys: readonly string[]): void;
}

export const NO_PROGRESS: StoredProgress = { current: null, records: new Map(), work: null };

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
