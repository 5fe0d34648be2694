import { hashInKey, TEXT_LIMITS, type Work } from '@tetris-elements/formats';
import { askToPersist, readStored, storedKeys, writeStored } from '@tetris-elements/store';
import type { ProgressStore, StoredProgress } from './progress-store.js';
import { readStoredRecord } from './stored-record.js';

const VERSION = 2;

/** Sent on the window after a change, because `storage` reaches only the other tabs. */
const PROGRESS_EVENT = 'tetris-progress-stored';

/** Calls back when any lesson in any tab may have stored progress, until the signal aborts. */
export function watchLocalProgress(changed: () => void, signal: AbortSignal): void {
  for (const type of ['storage', PROGRESS_EVENT]) window.addEventListener(type, changed, { signal });
}

/** Two lessons may have one name, so a piece of work lists the tasks whose records belong to it. */
interface StoredWork extends Work {
  readonly tasks: readonly string[];
}

/**
 * Stores progress in `localStorage`. Each task has an item of its own, so two tabs at different tasks cannot overwrite
 * each other, and a task that is edited and changed back finds its record again.
 */
export class LocalStore implements ProgressStore {
  private readonly prefix: string;
  private hasAskedToPersist = false;

  constructor(storage: string, lesson: string) {
    // Quoted, so that no pair of names is the beginning of another.
    this.prefix = `tetris-elements/lessons/${JSON.stringify([storage, lesson])}/`;
  }

  read(keys: readonly string[]): StoredProgress {
    const hashes = new Set(keys.map(hashInKey));
    const records = this.namesIn('task/')
      .filter((key) => hashes.has(hashInKey(key)))
      .flatMap((key) => {
        const item = this.getItem(`task/${key}`);
        return item ? [[key, readStoredRecord(item)] as const] : [];
      });
    const works = this.works().filter(({ tasks }) => tasks.some((key) => keys.includes(key)));
    const work = works.find(({ pupil }) => pupil) ?? works[0];
    const { task } = this.getItem('current') ?? {};
    return {
      current: typeof task === 'string' ? task : null,
      records: new Map(records),
      work: work ? { id: work.id, pupil: work.pupil } : null,
    };
  }

  write(
    { current, records, work }: StoredProgress,
    changedKeys: readonly string[],
    keys: readonly string[],
  ): string[] {
    const failed = changedKeys.filter((key) => !this.setItem(`task/${key}`, records.get(key)));
    this.setItem('current', { task: current });
    if (work) {
      const earlier = this.works().find(({ id }) => id === work.id)?.tasks ?? [];
      this.storeWork({
        ...work,
        tasks: [...new Set([...earlier, ...keys.filter((key) => records.has(key))])],
      });
    }
    if (changedKeys.length && !this.hasAskedToPersist) {
      this.hasAskedToPersist = true;
      void askToPersist();
    }
    dispatchChange();
    return failed;
  }

  clear(keys: readonly string[]): void {
    for (const key of keys) this.setItem(`task/${key}`, undefined);
    if (keys.includes(this.getItem('current')?.task as string)) this.setItem('current', undefined);
    for (const work of this.works())
      this.storeWork({ ...work, tasks: work.tasks.filter((key) => !keys.includes(key)) });
    dispatchChange();
  }

  private works(): StoredWork[] {
    return this.namesIn('work/').flatMap((id) => {
      const { pupil, tasks } = this.getItem(`work/${id}`) ?? {};
      if (!Array.isArray(tasks) || !/^[0-9a-z]{1,32}$/.test(id)) return [];
      const name = typeof pupil === 'string' ? pupil.slice(0, TEXT_LIMITS.pupil) : null;
      return { id, pupil: name, tasks: tasks.map(String) };
    });
  }

  private storeWork({ id, pupil, tasks }: StoredWork): void {
    this.setItem(`work/${id}`, tasks.length ? { pupil, tasks } : undefined);
  }

  /** Sorted, as browsers list their items in no fixed order. */
  private namesIn(folder: string): string[] {
    const start = this.prefix + folder;
    return storedKeys('localStorage', start)
      .map((name) => name.slice(start.length))
      .sort();
  }

  private getItem(name: string): Record<string, unknown> | null {
    const item = readStored('localStorage', this.prefix + name) as Record<string, unknown> | null;
    return item?.version === 1 || item?.version === VERSION ? item : null;
  }

  /** Without fields it removes the item. Returns false if storage is denied or full. */
  private setItem(name: string, fields: object | undefined): boolean {
    return writeStored('localStorage', this.prefix + name, fields && { version: VERSION, ...fields });
  }
}

function dispatchChange(): void {
  queueMicrotask(() => window.dispatchEvent(new Event(PROGRESS_EVENT)));
}
