import {
  ANSWER_LIMITS,
  bestTry,
  isPlayTask,
  mergeRecords,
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
import type { ProgressStore } from './progress-store.js';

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

/** One pupil's progress in one lesson. Each change is written to the store at once. It uses no DOM. */
export class Progress {
  lesson: Lesson = { name: '', label: '', tasks: [] };
  current = 0;
  work: Work | null = null;
  /** True from the opening of the page or a hand-in until the next try. */
  mayHaveNewPupil = true;

  /** One for each task. Records are stored by these keys, so they survive a new order of the tasks. */
  private keys: readonly string[] = [];
  private wordings: readonly (string | null)[] = [];
  private records = new Map<string, TaskRecord>();
  /** The keys of the records that the store lacks. They count until the page closes, and each write tries them again. */
  private unstored = new Set<string>();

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
    const { draft, answer } = this.record;
    return draft?.text ?? answer ?? null;
  }

  /** True while it is unknown whose answers are stored. There are no records then, and nothing is recorded. */
  get isLocked(): boolean {
    return false;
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

  snapshot(): LessonProgress {
    const tasks = this.tasks.map(({ label }, index) => {
      const { solved, attempts, hints } = this.recordAt(index);
      return Object.freeze({ label, solved, attempts, hints });
    });
    const { current, solved } = this;
    return Object.freeze({ current, solved, total: tasks.length, tasks: Object.freeze(tasks) });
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
    const own = [...this.unstored].map((key) => [key, this.records.get(key)!] as const);
    const recorded = [...new Map([...stored.records, ...own])].map(([task, { wording }]) => ({
      task,
      wording,
    }));
    this.keys = taskKeys(this.tasks, recorded);
    if (this.keys.some((key) => !keys.includes(key))) stored = this.store.read(this.keys);
    const records = new Map(stored.records);
    for (const [key, record] of own) {
      const other = records.get(key);
      const task = this.tasks[this.keys.indexOf(key)];
      // Another tab may have stored a better result since storing this record failed.
      records.set(key, other && task ? mergeRecords(task, other, record) : record);
    }
    this.records = records;
    this.work = this.isStored ? stored.work : (this.work ?? stored.work);
    return stored.current;
  }

  goTo(index: number): void {
    this.current = index;
    this.load();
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
  saveDraft(text: string): void {
    if (text.length > ANSWER_LIMITS.text || text === this.record.draft?.text) return;
    this.change(() => ({ draft: { text, changedAt: Date.now() } }));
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
    return work;
  }

  clear(): void {
    this.load();
    this.store.clear?.(this.keys);
    this.unstored.clear();
    this.current = 0;
    this.load();
  }

  private get firstUnsolved(): number {
    return this.keys.findIndex((_, index) => !this.recordAt(index).solved);
  }

  private change(changesTo: (record: TaskRecord) => Partial<TaskRecord>): void {
    this.load();
    this.mayHaveNewPupil = false;
    this.work ??= { id: randomId(), pupil: null };
    this.records.set(this.key!, { ...this.record, ...changesTo(this.record) });
    this.unstored.add(this.key!);
    this.write();
  }

  private write(): void {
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
