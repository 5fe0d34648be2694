import {
  bestTry,
  mergeRecords,
  newWorkId,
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
import type { Keeper } from './keeper.js';

/** A frozen, plain snapshot of how far the pupil is. */
export interface LessonProgress {
  /** The index of the task on show. */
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

/** One pupil's way through one lesson. It knows no DOM. */
export class Progress {
  lesson: Lesson = { name: '', label: '', tasks: [] };
  keys: readonly string[] = [];
  current = 0;
  work: Work | null = null;
  /** True from the opening of the page or a hand-in until the next try. */
  mayHaveNewPupil = true;

  private wordings: readonly (string | null)[] = [];
  private records = new Map<string, TaskRecord>();
  /** The records that the keeper has refused. They count until the page closes, and are offered again. */
  private refused = new Set<string>();

  constructor(readonly keeper: Keeper) {}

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

  get isKept(): boolean {
    return !this.refused.size;
  }

  get isBegun(): boolean {
    return this.keys.some((key) => this.records.has(key));
  }

  /** False where the keeper knows its pupil, so that nobody else can find the progress. */
  get canForget(): boolean {
    return Boolean(this.keeper.forget);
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

  /** The following task; after the last, the first other one that is open. Null if there is neither. */
  get next(): number | null {
    if (this.current + 1 < this.tasks.length) return this.current + 1;
    const open = this.firstOpen;
    return open < 0 || open === this.current ? null : open;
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

  /** The pupil stays at their task wherever it has moved, and at its place if it was edited or removed. */
  setLesson(lesson: Lesson): void {
    const { key, current, tasks: before } = this;
    const { tasks } = (this.lesson = lesson);
    this.keeper.setLesson?.(lesson);
    if (tasks === before) return;
    this.wordings = taskWordings(tasks);
    this.keys = taskKeys(tasks);
    const lastVisited = this.load();
    const found = this.keys.indexOf(key ?? lastVisited ?? '');
    const otherwise = key ? Math.min(current, tasks.length - 1) : this.firstOpen;
    this.current = found < 0 ? Math.max(0, otherwise) : found;
  }

  /** Takes up what the keeper has now, and gives the task that was visited last. */
  load(): string | null {
    if (!this.keys.length) return null;
    const { keys } = this;
    let kept = this.keeper.read(keys);
    const own = [...this.refused].map((key) => [key, this.records.get(key)!] as const);
    const recorded = [...new Map([...kept.records, ...own])].map(([task, { wording }]) => ({
      task,
      wording,
    }));
    this.keys = taskKeys(this.tasks, recorded);
    if (this.keys.some((key) => !keys.includes(key))) kept = this.keeper.read(this.keys);
    const records = new Map(kept.records);
    for (const [key, record] of own) {
      const stored = records.get(key);
      const task = this.tasks[this.keys.indexOf(key)];
      // Another tab may have stored a better result since this record was refused.
      records.set(key, stored && task ? mergeRecords(task, stored, record) : record);
    }
    this.records = records;
    this.work = this.isKept ? kept.work : (this.work ?? kept.work);
    return kept.current;
  }

  goTo(index: number): void {
    this.current = index;
    this.load();
    this.write();
  }

  count(what: 'attempts' | 'hints'): void {
    this.change((record) => ({ [what]: record[what] + 1 }));
  }

  noteSolutionSeen(): void {
    this.change(() => ({ sawSolution: true }));
  }

  /** @param replay Null for a round that was too long to record. */
  noteResult(result: Pick<RoundResult, 'won' | 'score' | 'assisted'>, replay: Replay | null): void {
    const task = this.task!;
    const solved = solvesTask(task, result);
    this.change((record) =>
      bestTry<Try>(task, record, { solved, helped: result.assisted || record.sawSolution, replay }),
    );
  }

  /** The work keeps the first name under which it is handed in. */
  noteHandIn(pupil: string): Work {
    this.load();
    const work = { id: this.work?.id ?? newWorkId(), pupil: this.work?.pupil ?? pupil };
    if (!this.isBegun) return work;
    this.work = work;
    this.mayHaveNewPupil = true;
    this.write();
    return work;
  }

  forget(): void {
    this.load();
    this.keeper.forget?.(this.keys);
    this.refused.clear();
    this.current = 0;
    this.load();
  }

  private get firstOpen(): number {
    return this.keys.findIndex((_, index) => !this.recordAt(index).solved);
  }

  private change(changesTo: (record: TaskRecord) => Partial<TaskRecord>): void {
    this.load();
    this.mayHaveNewPupil = false;
    this.work ??= { id: newWorkId(), pupil: null };
    this.records.set(this.key!, { ...this.record, ...changesTo(this.record) });
    this.refused.add(this.key!);
    this.write();
  }

  private write(): void {
    const { records, work, keys } = this;
    keys.forEach((key, index) => {
      const [record, wording] = [records.get(key), this.wordings[index]!];
      if (!record || record.wording === wording) return;
      records.set(key, { ...record, wording });
      this.refused.add(key);
    });
    const kept = { current: this.key!, records, work };
    this.refused = new Set(this.keeper.write(kept, [...this.refused], keys, this.lesson));
  }
}
