import { TASK_LIMIT } from '@tetris-elements/formats';
import { keepWork, keptWork, type Work } from './draft-storage.js';
import { edited, newDraft, type Draft, type DraftTask } from './draft.js';

const UNDO_LIMIT = 200;

/** The lesson that the teacher is writing. Each change is kept at once, and can be undone. */
export class Workbook {
  isKept = true;

  private work: Work = withValidSelection(keptWork() ?? { draft: newDraft(), selected: 0 });
  private past: Work[] = [];
  private future: Work[] = [];
  /** Changes with the same gesture, such as one stroke or the typing in one field, are undone together. */
  private gesture: unknown;

  constructor(private readonly changed: () => void) {}

  get draft(): Draft {
    return this.work.draft;
  }

  get selected(): number {
    return this.work.selected;
  }

  get task(): DraftTask | undefined {
    return this.draft.tasks[this.selected];
  }

  get isFull(): boolean {
    return this.draft.tasks.length >= TASK_LIMIT;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  select(selected: number): void {
    this.show({ ...this.work, selected });
  }

  open(draft: Draft): void {
    this.change({ draft, selected: 0 });
  }

  retitle(label: string): void {
    this.change({ ...this.work, draft: { ...this.draft, label } }, 'title');
  }

  edit(changes: Partial<DraftTask>, gesture?: unknown): void {
    const tasks = this.draft.tasks.map((task) => (task === this.task ? edited(task, changes) : task));
    this.change({ ...this.work, draft: { ...this.draft, tasks } }, gesture);
  }

  /** After the task at hand. */
  add(task: DraftTask): void {
    const place = this.task ? this.selected + 1 : 0;
    if (!this.isFull) this.rearrange(place, (tasks) => tasks.splice(place, 0, { ...task }));
  }

  remove(): void {
    this.rearrange(this.selected, (tasks) => tasks.splice(this.selected, 1));
  }

  move(from: number, to: number): void {
    if (to !== from && this.draft.tasks[to])
      this.rearrange(to, (tasks) => tasks.splice(to, 0, ...tasks.splice(from, 1)));
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Takes up what another tab has written, as a step that can be undone. */
  catchUp(): void {
    const draft = keptWork()?.draft;
    if (!draft || !this.isKept || contentOf(draft) === contentOf(this.draft)) return;
    this.remember();
    this.work = withValidSelection({ ...this.work, draft });
    this.gesture = undefined;
    this.changed();
  }

  private rearrange(selected: number, change: (tasks: DraftTask[]) => unknown): void {
    const tasks = [...this.draft.tasks];
    change(tasks);
    this.change({ draft: { ...this.draft, tasks }, selected });
  }

  private change(work: Work, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.gesture) this.remember();
    this.show(work);
    this.gesture = gesture;
  }

  private remember(): void {
    this.past = [...this.past, this.work].slice(-UNDO_LIMIT);
    this.future = [];
  }

  private travel(from: Work[], to: Work[]): void {
    const work = from.pop();
    if (!work) return;
    to.push(this.work);
    this.show(work);
  }

  private show(work: Work): void {
    this.work = withValidSelection(work);
    this.gesture = undefined;
    this.isKept = keepWork(this.work);
    this.changed();
  }
}

function withValidSelection({ draft, selected }: Work): Work {
  return { draft, selected: Math.max(0, Math.min(selected, draft.tasks.length - 1)) };
}

/** The same whatever order the fields have. */
function contentOf({ name, label, tasks }: Draft): string {
  return JSON.stringify([name, label, tasks.map((task) => Object.entries(task).sort())]);
}
