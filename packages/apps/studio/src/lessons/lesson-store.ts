import { randomId, reasonOf, type StoreReason } from '@tetris-elements/store';
import { parsed, readStudio, watchStudio, writeStudio, type StudioTables } from '../storage/index.js';
import { addToJournal, readJournal, removeFromJournal } from './journal.js';
import {
  applyChange,
  RECORD,
  versionOf,
  writeRecord,
  type LessonRecord,
  type LessonWithSelection,
} from './lesson-record.js';

/** A lesson is the same object for as long as the page is open. Only the store replaces its record. */
export interface StoredLesson {
  record: LessonRecord;
}

type Records = Map<string, LessonRecord>;

/** All of the teacher's lessons. A change shows at once, and reaches the database and the other tabs a moment later. */
export class LessonStore {
  /** The one that was changed last comes first. */
  lessons: readonly StoredLesson[] = [];
  isLoaded = false;
  /** Why the database could not be used the last time. */
  problem?: StoreReason | undefined;

  private stored: Records = new Map();
  /** The latest change of each series that the database does not have yet. */
  private readonly unsaved = new Map<string, LessonRecord>();
  /** The changes that the journal could not take. */
  private readonly unjournaled = new WeakSet<LessonRecord>();
  private readonly deleted = new Set<string>();
  private readonly ownSeries = new Set<string>();
  private syncing = Promise.resolve();
  private isSyncWaiting = false;

  /** `onChange` is told whether a change has become a second lesson, because another tab had changed the first. */
  constructor(private readonly onChange: (hasConflict: boolean) => void) {}

  /** Resolves when all that was asked for so far is written and read. */
  get settled(): Promise<void> {
    return this.syncing;
  }

  /** Also takes over what closed tabs have left in the journal. */
  connect(signal: AbortSignal): void {
    for (const change of readJournal())
      if (!this.unsaved.has(change.series)) this.unsaved.set(change.series, change);
    watchStudio(() => this.sync(), signal);
    const warnOfLoss = (event: Event): void => {
      if ([...this.unsaved.values()].some((change) => this.unjournaled.has(change))) event.preventDefault();
    };
    window.addEventListener('beforeunload', warnOfLoss, { signal });
    this.sync();
  }

  /** A lesson that is stored from its first `save` on. */
  create(draft: LessonWithSelection): StoredLesson {
    return { record: { ...draft, id: randomId(), series: '', count: 0, base: '', changedAt: 0 } };
  }

  save(lesson: StoredLesson, draft: LessonWithSelection): void {
    const { record } = lesson;
    const place = this.ownSeries.has(record.series)
      ? { count: record.count + 1 }
      : { series: randomId(), count: 1, base: record.count ? versionOf(record) : '' };
    const change = (lesson.record = { ...record, ...draft, ...place, changedAt: Date.now() });
    this.ownSeries.add(change.series);
    this.unsaved.set(change.series, change);
    if (!addToJournal(change)) this.unjournaled.add(change);
    this.lessons = [lesson, ...this.lessons.filter((other) => other !== lesson)];
    this.sync();
  }

  delete(lesson: StoredLesson): void {
    const { id, series } = lesson.record;
    for (const change of this.unsaved.values())
      if (change.id === id || change.series === series) this.removeUnsaved(change);
    this.deleted.add(id);
    this.lessons = this.lessons.filter((other) => other !== lesson);
    this.sync();
  }

  /** One transaction runs at a time. All that is typed meanwhile goes into the next. */
  private sync(): void {
    if (this.isSyncWaiting) return;
    this.isSyncWaiting = true;
    this.syncing = this.syncing.then(async () => {
      this.isSyncWaiting = false;
      let problem: StoreReason | undefined;
      try {
        await (this.unsaved.size || this.deleted.size ? this.write() : this.read());
      } catch (error) {
        problem = reasonOf(error);
        // A full disk can still be read.
        await this.read().catch(() => undefined);
      }
      this.updateList(problem);
    });
  }

  private async read(): Promise<void> {
    this.stored = await readStudio<Records>(new Map(), (tables) => this.recordsIn(tables));
  }

  private async write(): Promise<void> {
    const changes = [...this.unsaved.values()];
    const deleted = [...this.deleted];
    this.stored = await writeStudio(async (tables) => {
      await tables.lessons.bulkDelete(deleted);
      const records = await this.recordsIn(tables);
      await tables.lessons.bulkPut(
        changes.flatMap((change) => applyChange(records, change) ?? []).map(writeRecord),
      );
      return records;
    });
    for (const id of deleted) this.deleted.delete(id);
    for (const change of changes) this.removeUnsaved(change);
  }

  /** A damaged record is left out, and left alone. One that is known is not checked again. */
  private async recordsIn({ lessons }: StudioTables): Promise<Records> {
    const records = (await lessons.toArray()).flatMap((value) => {
      const known = this.stored.get(Object(value).id);
      return known && versionOf(known) === versionOf(Object(value)) ? known : (parsed(RECORD, value) ?? []);
    });
    return new Map(records.map((record) => [record.id, record]));
  }

  private removeUnsaved(change: LessonRecord): void {
    if (this.unsaved.get(change.series) === change) this.unsaved.delete(change.series);
    removeFromJournal(change);
  }

  /** Lists the stored lessons as they will be with the unsaved changes. */
  private updateList(problem: StoreReason | undefined): void {
    const before = this.visibleValues();
    const records = new Map(this.stored);
    for (const id of this.deleted) records.delete(id);
    for (const change of this.unsaved.values()) applyChange(records, change);
    let hasConflict = false;
    const lessons = new Map<LessonRecord, StoredLesson>();
    for (const lesson of this.lessons) {
      const { id, series } = lesson.record;
      const second = records.get(`${id}-${series}`);
      const record = second ?? records.get(id);
      hasConflict ||= Boolean(second);
      if (!record || lessons.has(record)) continue;
      const isSame = versionOf(record) === versionOf(lesson.record);
      lesson.record = isSame ? { ...record, draft: lesson.record.draft } : record;
      lessons.set(record, lesson);
    }
    this.lessons = [...records.values()]
      .sort((a, b) => b.changedAt - a.changedAt)
      .map((record) => lessons.get(record) ?? { record });
    this.isLoaded = true;
    this.problem = problem;
    const after = this.visibleValues();
    if (before.length !== after.length || before.some((value, index) => value !== after[index]))
      this.onChange(hasConflict);
  }

  /** All that an element shows. Storing what this tab has typed changes none of it. */
  private visibleValues(): unknown[] {
    return [this.isLoaded, this.problem, ...this.lessons.flatMap(({ record }) => [record.id, record.draft])];
  }
}
