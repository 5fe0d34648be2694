import { TASK_LIMIT } from '@tetris-elements/formats';
import type { Work } from '../lessons/lesson-record.js';
import { duplicateOf, numbered } from './copy-numbers.js';
import { contentOf, edited, type Draft, type DraftTask } from './draft.js';

const UNDO_LIMIT = 200;

/** One lesson that the teacher is writing. Each change can be undone. */
export class Workbook {
  /** A new object whenever another task may have come to hand. Its fields are then made anew. */
  taskToken = {};

  private work: Work;
  private past: Work[] = [];
  private future: Work[] = [];
  /** Changes with the same gesture, such as one stroke or the typing in one field, are undone together. */
  private gesture: unknown;

  /** `changed` is told whether the draft has changed, or only the task at hand. */
  constructor(
    work: Work,
    private readonly changed: (isEdited: boolean) => void,
  ) {
    this.work = withValidSelection(work);
  }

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
    if (selected !== this.selected) this.taskToken = {};
    this.show({ ...this.work, selected });
  }

  /** Replaces all tasks. */
  fill(label: string, tasks: readonly DraftTask[]): void {
    this.taskToken = {};
    this.change({ draft: { ...this.draft, label, tasks: numbered(tasks) }, selected: 0 });
  }

  /** Sets a field of the lesson itself. */
  set(field: 'label' | 'passMark', text: string): void {
    this.change({ ...this.work, draft: { ...this.draft, [field]: text } }, `lesson ${field}`);
  }

  edit(changes: Partial<DraftTask>, gesture?: unknown): void {
    if (!this.task) return;
    const task = edited(this.task, changes);
    const tasks = numbered(this.draft.tasks.with(this.selected, task), task);
    this.change({ ...this.work, draft: { ...this.draft, tasks } }, gesture);
  }

  /** After the task at hand. */
  add(task: DraftTask): void {
    const place = this.task ? this.selected + 1 : 0;
    if (!this.isFull) this.rearrange(place, (tasks) => tasks.splice(place, 0, task), task);
  }

  duplicate(): void {
    this.add(duplicateOf(this.task!, this.draft.tasks));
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
  takeUp(draft: Draft): void {
    if (draft === this.draft || contentOf(draft) === contentOf(this.draft)) return;
    this.remember();
    this.work = withValidSelection({ ...this.work, draft });
    this.gesture = undefined;
    this.taskToken = {};
  }

  private rearrange(selected: number, change: (tasks: DraftTask[]) => unknown, newcomer?: DraftTask): void {
    const tasks = [...this.draft.tasks];
    change(tasks);
    this.taskToken = {};
    this.change({ draft: { ...this.draft, tasks: numbered(tasks, newcomer) }, selected });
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
    if (!hasSameTask(this.work, work)) this.taskToken = {};
    this.show(work);
  }

  private show(work: Work): void {
    const isEdited = work.draft !== this.draft;
    this.work = withValidSelection(work);
    this.gesture = undefined;
    this.changed(isEdited);
  }
}

/** Whether nothing tells the two apart but the lesson's fields and those of the task at hand. */
function hasSameTask({ draft: { tasks }, selected }: Work, other: Work): boolean {
  const others = other.draft.tasks;
  const isSameList =
    tasks.length === others.length &&
    tasks.every((task, index) => index === selected || task === others[index]);
  return selected === other.selected && isSameList;
}

function withValidSelection({ draft, selected }: Work): Work {
  return { draft, selected: Math.max(0, Math.min(selected, draft.tasks.length - 1)) };
}
