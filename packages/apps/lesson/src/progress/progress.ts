import {
  ANSWER_LIMITS,
  bestTry,
  isPlayTask,
  NO_RECORD,
  solvesTask,
  taskKeys,
  taskWordings,
  type Lesson,
  type LessonTask,
  type Replay,
  type TaskRecord,
  type TaskResult,
  type Try,
  type Work,
} from '@tetris-elements/formats';
import type { RoundResult } from '@tetris-elements/protocol';
import { randomId } from '@tetris-elements/store';
import { draftAfter, type Change } from './drafts.js';
import { joinRecords, keysOf, recordsOfCorrected } from './match-records.js';
import type { ProgressStore } from './progress-store.js';
import type { Pupils } from './pupils.js';
import { textOf } from './stored-record.js';

/** One pupil's progress in one lesson. Each change is written to the store at once. It uses no DOM. */
export class Progress {
  lesson: Lesson = { name: '', label: '', tasks: [] };
  current = 0;
  work: Work | null = null;
  /** True from the opening of the page or a hand-in until the next try. */
  mayHaveNewPupil = true;
  /** It changes when the pupil does, or their work is deleted. What was under way for the last one must then end. */
  generation = 0;

  /** One for each task. Records are stored by these keys, so they survive a new order of the tasks. */
  private keys: readonly string[] = [];
  private wordings: readonly (string | null)[] = [];
  private records = new Map<string, TaskRecord>();
  /** The keys of the records that the store lacks. They count until the page closes, and each write tries them again. */
  private unstored = new Set<string>();
  /** Whose records these are. */
  private folder: Pupils['folder'] | undefined;

  constructor(private readonly store: ProgressStore) {}

  get tasks(): readonly LessonTask[] {
    return this.lesson.tasks;
  }

  get task(): LessonTask | undefined {
    return this.tasks[this.current];
  }

  get key(): string | undefined {
    return this.keys[this.current];
  }

  get record(): TaskRecord {
    return this.recordAt(this.current);
  }

  /** What the pupil has written in the current task. Null until then. */
  get draft(): string | null {
    return textOf(this.record);
  }

  /** Only in a lesson with answers that is stored on this computer. After a change to it, call `load`. */
  get pupils(): Pupils | undefined {
    return this.store.pupils;
  }

  /** True while it is unknown whose answers are stored. There are no records then, and nothing is recorded. */
  get isLocked(): boolean {
    return this.folder === null;
  }

  /** True until the store has read the drafts. */
  get isLoading(): boolean {
    return !!this.store.isLoading;
  }

  get isStored(): boolean {
    return !this.unstored.size;
  }

  get isStarted(): boolean {
    return this.keys.some((key) => this.records.has(key));
  }

  /** False where the store is tied to one pupil's account, so that nobody else can find the progress. */
  get canClear(): boolean {
    return Boolean(this.store.clear);
  }

  /** One for each task, as a hand-in lists them. */
  get results(): TaskResult[] {
    return this.keys.map((task, index) => ({
      task,
      ...this.recordAt(index),
      wording: this.wordings[index]!,
    }));
  }

  get solved(): number {
    return this.keys.filter((_, index) => this.recordAt(index).solved).length;
  }

  /** The following task; after the last, the first other one that is not solved. Null if there is neither. */
  get next(): number | null {
    if (this.current + 1 < this.tasks.length) return this.current + 1;
    const index = this.firstUnsolved;
    return index < 0 || index === this.current ? null : index;
  }

  recordAt(index: number): TaskRecord {
    return this.records.get(this.keys[index]!) ?? NO_RECORD;
  }

  /** The pupil stays at their task wherever it has moved, and at its index if it was edited or removed. */
  setLesson(lesson: Lesson): void {
    const { key, current, tasks: before } = this;
    const { tasks } = (this.lesson = lesson);
    this.store.setLesson?.(lesson);
    if (tasks === before) return;
    this.wordings = taskWordings(tasks);
    this.keys = taskKeys(tasks);
    const lastVisited = this.load();
    const found = this.keys.indexOf(key ?? lastVisited ?? '');
    const otherwise = key ? Math.min(current, tasks.length - 1) : this.firstUnsolved;
    this.current = found < 0 ? Math.max(0, otherwise) : found;
  }

  /** Reads the store again, and returns the key of the task that was visited last. */
  load(): string | null {
    if (!this.keys.length) return null;
    const { keys } = this;
    let stored = this.store.read(keys);
    const { folder, pupils } = this;
    const isOtherPupil = folder !== undefined && folder !== pupils?.folder;
    const isDeleted = !!pupils && !!this.work && !stored.work && !stored.records.size && this.isStored;
    this.folder = pupils?.folder;
    if (isOtherPupil) this.unstored.clear();
    const unstored = new Map([...this.unstored].map((key) => [key, this.records.get(key)!]));
    this.keys = keysOf(this.tasks, new Map([...stored.records, ...unstored]));
    if (this.keys.some((key) => !keys.includes(key))) stored = this.store.read(this.keys);
    this.records = joinRecords(this.tasks, this.keys, this.wordings, stored.records, unstored);
    this.work = this.isStored ? stored.work : (this.work ?? stored.work);
    if (isOtherPupil || isDeleted) {
      this.generation++;
      this.current = Math.max(0, this.keys.indexOf(stored.current ?? ''));
    }
    return stored.current;
  }

  goTo(index: number): void {
    this.load();
    this.current = index;
    this.write();
  }

  count(what: 'attempts' | 'hints'): void {
    this.change((record) => ({ [what]: record[what] + 1 }));
  }

  recordSolutionSeen(): void {
    this.change(() => ({ sawSolution: true }));
  }

  /** @param replay Null for a round that was too long to record. */
  recordResult(result: Pick<RoundResult, 'won' | 'score' | 'assisted'>, replay: Replay | null): void {
    const { task } = this;
    if (!task || !isPlayTask(task)) return;
    const solved = solvesTask(task, result);
    this.change((record) =>
      bestTry<Try>(task, record, { solved, helped: result.assisted || record.sawSolution, replay }),
    );
  }

  /** A text past the limit is not stored, and the draft before it stays. */
  saveDraft(text: string, change?: Change): void {
    const { key, record } = this;
    if (!key || text.length > ANSWER_LIMITS.text || text === record.draft?.text) return;
    const draft = draftAfter(record, text, change);
    if (record.draft && !this.unstored.has(key) && this.store.writeDraft?.(key, draft))
      this.records.set(key, { ...record, draft });
    else this.change((stored) => ({ draft: draftAfter(stored, text, change) }));
  }

  /** Counts a try. An answer that has solved the task is replaced only by another that solves it. */
  recordAnswer(answer: string, solved: boolean): void {
    if (answer.length > ANSWER_LIMITS.text) return;
    this.change((record) => ({
      ...bestTry<Try>(this.task!, record, { solved, helped: false, replay: null, answer }),
      attempts: record.attempts + 1,
    }));
  }

  /** The work keeps the first name under which it is handed in. */
  recordHandIn(pupil: string): Work {
    this.load();
    const work = { id: this.work?.id ?? randomId(), pupil: this.work?.pupil ?? pupil };
    if (!this.isStarted) return work;
    this.work = work;
    this.mayHaveNewPupil = true;
    this.write();
    this.pupils?.recordHandIn(pupil);
    return work;
  }

  /** Takes on the work of a hand-in. `merge` gives each task's new record, or nothing where it stays. */
  recordOpened(work: Work, merge: (record: TaskRecord, index: number) => TaskRecord | undefined): void {
    if (!this.reload()) return;
    this.mayHaveNewPupil = false;
    this.work = work;
    this.keys.forEach((key, index) => {
      const merged = merge(this.recordAt(index), index);
      if (!merged) return;
      this.records.set(key, merged);
      this.unstored.add(key);
    });
    this.write();
  }

  /** Closes this pupil's work, so that the next person is asked who they are. */
  finish(): void {
    this.pupils?.lock();
    this.forget();
  }

  clear(): void {
    if (!this.reload()) return;
    const { tasks, keys, wordings, records } = this;
    const earlierKeys = recordsOfCorrected(tasks, keys, wordings, records).map(([, { key }]) => key);
    this.store.clear?.([...keys, ...earlierKeys]);
    this.forget();
  }

  private forget(): void {
    this.unstored.clear();
    this.current = 0;
    this.generation++;
    this.load();
  }

  /** Reads the store again. Returns false if the pupil has changed, so that nothing may be recorded. */
  private reload(): boolean {
    const { generation } = this;
    this.load();
    return generation === this.generation && !this.isLocked;
  }

  private get firstUnsolved(): number {
    return this.keys.findIndex((_, index) => !this.recordAt(index).solved);
  }

  private change(changesTo: (record: TaskRecord) => Partial<TaskRecord>): void {
    if (!this.reload()) return;
    this.mayHaveNewPupil = false;
    this.work ??= { id: randomId(), pupil: null };
    this.records.set(this.key!, { ...this.record, ...changesTo(this.record) });
    this.unstored.add(this.key!);
    this.write();
  }

  private write(): void {
    if (this.isLocked) return;
    const { records, work, keys } = this;
    keys.forEach((key, index) => {
      const [record, wording] = [records.get(key), this.wordings[index]!];
      if (!record || record.wording === wording) return;
      records.set(key, { ...record, wording });
      this.unstored.add(key);
    });
    const progress = { current: this.key!, records, work };
    this.unstored = new Set(this.store.write(progress, [...this.unstored], keys));
  }
}
