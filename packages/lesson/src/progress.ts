import { isBetterResult, solvesTask, taskKeys, type LessonTask, type Replay } from '@tetris-elements/formats';
import { NO_RECORD, type Keeper, type TaskRecord } from './keeper.js';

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
  tasks: readonly LessonTask[] = [];
  keys: readonly string[] = [];
  current = 0;

  private records = new Map<string, TaskRecord>();
  /** The records that the keeper has refused. They count until the page closes, and are offered again. */
  private refused = new Set<string>();

  constructor(readonly keeper: Keeper) {}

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
  setTasks(tasks: readonly LessonTask[]): void {
    const { key, current } = this;
    this.tasks = tasks;
    this.keys = taskKeys(tasks);
    const lastVisited = this.load();
    const found = this.keys.indexOf(key ?? lastVisited ?? '');
    const otherwise = key ? Math.min(current, tasks.length - 1) : this.firstOpen;
    this.current = found < 0 ? Math.max(0, otherwise) : found;
  }

  /** Takes up what the keeper has now, and gives the task that was visited last. */
  load(): string | null {
    if (!this.keys.length) return null;
    const kept = this.keeper.read(this.keys);
    const records = new Map(kept.records);
    for (const key of this.refused) records.set(key, this.records.get(key)!);
    this.records = records;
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
    this.change(({ solved, sawSolution }) => ({ sawSolution: sawSolution || !solved }));
  }

  /** @param replay Null for a round that was too long to record. */
  noteResult(result: Replay['result'], replay: Replay | null): void {
    const task = this.task!;
    const solves = solvesTask(task, result);
    this.change(({ solved, replay: best }) => {
      const isBest = best ? isBetterResult(task, result, best.result) : solves || !solved;
      return { solved: solved || solves, replay: (isBest && replay) || best };
    });
  }

  forget(): void {
    this.records = new Map();
    this.refused.clear();
    this.current = 0;
    this.keeper.write({ current: null, records: this.records }, [], this.keys);
  }

  private get firstOpen(): number {
    return this.keys.findIndex((_, index) => !this.recordAt(index).solved);
  }

  private change(changesTo: (record: TaskRecord) => Partial<TaskRecord>): void {
    this.load();
    this.records.set(this.key!, { ...this.record, ...changesTo(this.record) });
    this.refused.add(this.key!);
    this.write();
  }

  private write(): void {
    const kept = { current: this.key!, records: this.records };
    this.refused = new Set(this.keeper.write(kept, [...this.refused], this.keys));
  }
}
