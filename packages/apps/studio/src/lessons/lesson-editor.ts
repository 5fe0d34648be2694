import { TASK_LIMIT } from '@tetris-elements/formats';
import { duplicateOf, numbered } from './copy-numbers.js';
import { contentOf, taskNumbers, type EditedLesson } from './edited-lesson.js';
import { withChanges, type EditedTask } from './edited-task.js';

const UNDO_LIMIT = 200;

interface State {
  readonly lesson: EditedLesson;
  readonly selected: number;
}

/** The commands that change one lesson. Each can be undone. */
export class LessonEditor {
  /** A new object whenever another task may have been selected. */
  selectionKey = {};

  private state: State;
  private past: State[] = [];
  private future: State[] = [];
  /** Changes with the same gesture, such as one stroke or the typing in one field, are undone together. */
  private gesture: unknown;

  /** `onChange` is told whether the lesson has changed, or only the selection. */
  constructor(
    state: State,
    private readonly onChange: (isEdited: boolean) => void,
  ) {
    this.state = withValidSelection(state);
  }

  get lesson(): EditedLesson {
    return this.state.lesson;
  }

  get selected(): number {
    return this.state.selected;
  }

  get task(): EditedTask | undefined {
    return this.lesson.tasks[this.selected];
  }

  /** The number under which pupils get the selected task. */
  get taskNumber(): number | null {
    return taskNumbers(this.lesson)[this.selected] ?? null;
  }

  get isFull(): boolean {
    return this.lesson.tasks.length >= TASK_LIMIT;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  select(selected: number): void {
    if (selected !== this.selected) this.selectionKey = {};
    this.setState({ ...this.state, selected });
  }

  replaceTasks(label: string, tasks: readonly EditedTask[]): void {
    this.selectionKey = {};
    this.change({ label, tasks: numbered(tasks) }, 0);
  }

  /** Sets a field of the lesson itself. */
  set(field: 'label' | 'passMark', text: string): void {
    this.change({ [field]: text }, this.selected, `lesson ${field}`);
  }

  /** Changes the selected task. */
  edit(changes: Partial<EditedTask>, gesture?: unknown): void {
    if (!this.task) return;
    const task = withChanges(this.task, changes);
    this.change(
      { tasks: numbered(this.lesson.tasks.with(this.selected, task), task) },
      this.selected,
      gesture,
    );
  }

  /** Replaces a task with one that has what the studio has worked out. That is no step to undo. */
  complete(task: EditedTask, completed: EditedTask): void {
    const tasks = this.lesson.tasks.map((each) => (each === task ? completed : each));
    this.setState(
      { ...this.state, lesson: { ...this.lesson, tasks: numbered(tasks, completed) } },
      this.gesture,
    );
  }

  /** Inserts a task after the selected one. */
  add(task: EditedTask): void {
    const index = this.task ? this.selected + 1 : 0;
    if (!this.isFull) this.setTasks(this.lesson.tasks.toSpliced(index, 0, task), index, task);
  }

  duplicate(): void {
    this.add(duplicateOf(this.task!, this.lesson.tasks));
  }

  remove(): void {
    this.setTasks(this.lesson.tasks.toSpliced(this.selected, 1), this.selected);
  }

  move(from: number, to: number): void {
    const { tasks } = this.lesson;
    if (to !== from && tasks[from] && tasks[to])
      this.setTasks(tasks.toSpliced(from, 1).toSpliced(to, 0, tasks[from]), to);
  }

  undo(): void {
    this.restore(this.past, this.future);
  }

  redo(): void {
    this.restore(this.future, this.past);
  }

  /** Takes what another tab has stored, as a step that can be undone. */
  sync(lesson: EditedLesson): void {
    if (lesson === this.lesson || contentOf(lesson) === contentOf(this.lesson)) return;
    this.addUndoStep();
    this.state = withValidSelection({ ...this.state, lesson });
    this.gesture = undefined;
    this.selectionKey = {};
  }

  private setTasks(tasks: readonly EditedTask[], selected: number, added?: EditedTask): void {
    this.selectionKey = {};
    this.change({ tasks: numbered(tasks, added) }, selected);
  }

  private change(changes: Partial<EditedLesson>, selected: number, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.gesture) this.addUndoStep();
    this.setState({ lesson: { ...this.lesson, ...changes }, selected }, gesture);
  }

  private addUndoStep(): void {
    this.past = [...this.past, this.state].slice(-UNDO_LIMIT);
    this.future = [];
  }

  private restore(from: State[], to: State[]): void {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    if (!selectsSameTask(this.state, state)) this.selectionKey = {};
    this.setState(state);
  }

  private setState(state: State, gesture?: unknown): void {
    const isEdited = state.lesson !== this.lesson;
    this.state = withValidSelection(state);
    this.gesture = gesture;
    this.onChange(isEdited);
  }
}

/** Whether the two differ only in the fields of the lesson and of the selected task. */
function selectsSameTask({ lesson: { tasks }, selected }: State, other: State): boolean {
  const others = other.lesson.tasks;
  const isSameList =
    tasks.length === others.length &&
    tasks.every((task, index) => index === selected || task === others[index]);
  return selected === other.selected && isSameList;
}

function withValidSelection({ lesson, selected }: State): State {
  return { lesson, selected: Math.max(0, Math.min(selected, lesson.tasks.length - 1)) };
}
