import { hashInKey, mergeRecords, taskHash, type LessonTask } from '@tetris-elements/formats';
import { readFrom, watchChanges, writeTo, type Database, type Table } from '@tetris-elements/store';
import type { Records } from '../progress/progress-store.js';
import { readStoredRecord } from '../progress/stored-record.js';

/** One attempt of one pupil at one lesson of a platform. */
interface Attempt {
  /** The platform's id of the pupil. */
  readonly pupil: string;
  readonly id: string;
  /** The lesson's address on the site. In Moodle it changes when the zip is replaced. */
  readonly page: string;
}

interface StoredAttempt extends Attempt {
  /** False while the platform is not known to have anything of it. */
  readonly isOnPlatform: boolean;
  readonly savedAt: number;
  readonly records: unknown;
}

/** Not `localStorage`, which Moodle empties whenever its caches are purged. */
const DATABASE: Database<{ attempts: Table<StoredAttempt, [string, string]> }> = {
  name: 'tetris-elements/platform',
  schema: { attempts: '[pupil+id], [pupil+page]' },
};

/** The browser's copy of an attempt. It has the replays, and the work that the platform may have missed. */
export class BrowserCopy {
  constructor(private readonly attempt: Attempt) {}

  /** Calls back when any tab may have saved, until the signal aborts. */
  watch(changed: () => void, signal: AbortSignal): void {
    if (!signal.aborted) signal.addEventListener('abort', watchChanges(DATABASE.name, changed));
  }

  read(): Promise<Records> {
    const { pupil, id } = this.attempt;
    return readFrom(DATABASE, recordsIn(undefined), async ({ attempts }) =>
      recordsIn(await attempts.get([pupil, id])),
    );
  }

  /** What this browser saved last for the same pupil and lesson under another id. */
  readEarlier(): Promise<{ id: string; isOnPlatform: boolean; records: Records } | null> {
    const { pupil, id, page } = this.attempt;
    return readFrom(DATABASE, null, async ({ attempts }) => {
      const stored = await attempts.where('[pupil+page]').equals([pupil, page]).sortBy('savedAt');
      const latest = stored.filter((other) => other.id !== id).at(-1);
      return latest ? { ...latest, records: recordsIn(latest) } : null;
    });
  }

  /** Adds the records to what another tab may have saved, and deletes the attempt that they were taken from. */
  save(
    records: Records,
    tasks: readonly LessonTask[],
    { isOnPlatform, takenFrom }: { isOnPlatform: boolean; takenFrom?: string },
  ): Promise<void> {
    const { pupil, id } = this.attempt;
    return writeTo(DATABASE, async ({ attempts }) => {
      const stored = await attempts.get([pupil, id]);
      await attempts.put({
        ...this.attempt,
        isOnPlatform: isOnPlatform || stored?.isOnPlatform === true,
        savedAt: Date.now(),
        records: Object.fromEntries(mergeAll(recordsIn(stored), records, tasks)),
      });
      if (takenFrom) await attempts.delete([pupil, takenFrom]);
    });
  }
}

/** The best of both for each task. Of two records whose task is not in the lesson, a solved one stays. */
export function mergeAll(earlier: Records, later: Records, tasks: readonly LessonTask[]): Records {
  const tasksByHash = new Map(tasks.map((task) => [taskHash(task), task]));
  const merged = new Map(earlier);
  for (const [key, record] of later) {
    const [before, task] = [earlier.get(key), tasksByHash.get(hashInKey(key))];
    if (before && task) merged.set(key, mergeRecords(task, before, record));
    else if (!before?.solved) merged.set(key, record);
  }
  return merged;
}

function recordsIn(stored: StoredAttempt | undefined): Records {
  const items = Object.entries(Object(stored?.records) as Record<string, unknown>);
  return new Map(
    items.map(([key, item]) => [key, readStoredRecord(Object(item) as Record<string, unknown>)]),
  );
}
