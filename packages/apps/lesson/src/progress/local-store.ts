import {
  hashInKey,
  isAnswerTask,
  TEXT_LIMITS,
  type Draft,
  type Lesson,
  type TaskRecord,
  type Work,
} from '@tetris-elements/formats';
import { askToPersist } from '@tetris-elements/store';
import { dispatchChange, DRAFT_EVENT, getItem, LESSONS_FOLDER, namesIn, setItem } from './items.js';
import { NO_PROGRESS, type ProgressStore, type StoredProgress } from './progress-store.js';
import { Pupils } from './pupils.js';
import { readStoredRecord, textOf } from './stored-record.js';

/** Two lessons may have one name, so a piece of work lists the tasks whose records belong to it. */
interface ListedWork extends Work {
  readonly tasks: readonly string[];
}

/**
 * Stores progress in `localStorage`. Each task has an item of its own, so two tabs at different tasks cannot overwrite
 * each other, and a task that is edited and changed back finds its record again.
 */
export class LocalStore implements ProgressStore {
  pupils: Pupils | undefined;

  private readonly lessonFolder: string;
  /** The folder and the work of the last read. */
  private folder: string | null = null;
  private workId?: string;
  private hasAskedToPersist = false;

  constructor(storage: string, lesson: string) {
    // Quoted, so that no pair of names is the beginning of another.
    this.lessonFolder = `${LESSONS_FOLDER}${JSON.stringify([storage, lesson])}/`;
  }

  /** A tab stays with its pupil while a page replaces the tasks one by one. */
  setLesson({ tasks }: Lesson): void {
    if (tasks.some(isAnswerTask)) this.pupils ??= new Pupils(this.lessonFolder);
  }

  read(keys: readonly string[]): StoredProgress {
    const { pupils } = this;
    pupils?.refresh();
    const folder = (this.folder = pupils ? pupils.folder : this.lessonFolder);
    if (!folder) return NO_PROGRESS;
    const hashes = new Set(keys.map(hashInKey));
    const records = namesIn(`${folder}task/`)
      .filter((key) => pupils || hashes.has(hashInKey(key)))
      .flatMap((key) => {
        const item = getItem(`${folder}task/${key}`);
        return item ? [[key, readStoredRecord(item)] as const] : [];
      });
    const works = this.works().filter(
      ({ tasks }) => pupils?.hasOwner || tasks.some((key) => keys.includes(key)),
    );
    const work = works.find(({ pupil }) => pupil) ?? works[0];
    const { task } = getItem(`${folder}current`) ?? {};
    this.workId = work?.id;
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
    const { folder, pupils } = this;
    // No text is stored in a folder without an owner, where the next pupil would find it.
    const needsOwner = changedKeys.some((key) => pupils?.hasOwner || textOf(records.get(key)!) !== null);
    const mayStore = !pupils || !needsOwner || pupils.storeOwner({ isHandedIn: false });
    const failed = changedKeys.filter((key) => !mayStore || !this.storeRecord(key, records.get(key)!));
    if (pupils) pupils.hasUnstoredWork = failed.length > 0;
    setItem(`${folder}current`, { task: current });
    if (work) {
      // The work takes another id from a hand-in that is opened.
      const earlier = this.works().filter(({ id }) => id === work.id || id === this.workId);
      const tasks = [...earlier.flatMap(({ tasks }) => tasks), ...keys.filter((key) => records.has(key))];
      if (this.storeWork({ ...work, tasks: [...new Set(tasks)] }))
        for (const old of earlier) if (old.id !== work.id) this.storeWork({ ...old, tasks: [] });
    }
    if (changedKeys.length && !this.hasAskedToPersist) {
      this.hasAskedToPersist = true;
      void askToPersist();
    }
    dispatchChange();
    return failed;
  }

  writeDraft(key: string, draft: Draft): boolean {
    const { folder, pupils } = this;
    pupils?.refresh();
    const item = pupils?.folder === folder && getItem(`${folder}task/${key}`);
    if (!item || !pupils.storeOwner({ isHandedIn: false })) return false;
    window.dispatchEvent(new CustomEvent(DRAFT_EVENT, { detail: pupils }));
    return this.storeRecord(key, { ...readStoredRecord(item), draft });
  }

  clear(keys: readonly string[]): void {
    const { folder } = this;
    for (const key of keys) setItem(`${folder}task/${key}`);
    if (keys.includes(getItem(`${folder}current`)?.task as string)) setItem(`${folder}current`);
    for (const work of this.works())
      this.storeWork({ ...work, tasks: work.tasks.filter((key) => !keys.includes(key)) });
    if (this.pupils?.hasOwner) this.pupils.lock();
    dispatchChange();
  }

  /** The item of a played task keeps version 2. */
  private storeRecord(key: string, record: TaskRecord): boolean {
    return setItem(`${this.folder}task/${key}`, record, textOf(record) === null ? 2 : 3);
  }

  private works(): ListedWork[] {
    return namesIn(`${this.folder}work/`).flatMap((id) => {
      const { pupil, tasks } = getItem(`${this.folder}work/${id}`) ?? {};
      if (!Array.isArray(tasks) || !/^[0-9a-z]{1,32}$/.test(id)) return [];
      const name = typeof pupil === 'string' ? pupil.slice(0, TEXT_LIMITS.pupil) : null;
      return { id, pupil: name, tasks: tasks.map(String) };
    });
  }

  private storeWork({ id, pupil, tasks }: ListedWork): boolean {
    return setItem(`${this.folder}work/${id}`, tasks.length ? { pupil, tasks } : undefined);
  }
}
