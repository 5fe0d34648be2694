import * as v from 'valibot';
import type { Lesson } from '@tetris-elements/formats';
import type { Message } from '../messages.js';
import { Observable } from '../observable.js';
import { readStored, writeStored } from '../storage/index.js';
import { isBlank, newLesson, toTeachersLesson, type EditedLesson } from './edited-lesson.js';
import { isAnswered, type EditedTask } from './edited-task.js';
import { LessonEditor } from './lesson-editor.js';
import { LessonStore, type StoredLesson } from './lesson-store.js';
import { conflictText, deletedText } from './messages.js';
import { SolutionRunner } from './solution-runner.js';
import { PuzzleChecker, statusOf, type TaskStatus } from './task-status.js';

/** Each browser tab remembers its own lesson and task over a reload. */
const SELECTION_KEY = 'tetris-elements/studio/place-1';

/** The `id` is null for a blank lesson. With `series`, it is found again after it has become a second lesson. */
const SELECTION = v.object({
  id: v.nullable(v.string()),
  series: v.string(),
  selected: v.pipe(v.number(), v.integer()),
});

/** The teacher's lessons, and which of them is open. It is the model behind the Write tab. */
export class Workspace extends Observable {
  readonly store = new LessonStore((hasConflict) => this.handleStoreChange(hasConflict));
  readonly runner = new SolutionRunner();
  openLesson = this.blankLesson();
  /** The result of the last action, or what another tab has done. It goes with the next change. */
  notice?: Message;

  /** Each lesson has its own editor, and so its own undo. */
  private readonly editors = new WeakMap<StoredLesson, LessonEditor>();
  private readonly checker = new PuzzleChecker();
  private connection?: AbortSignal;
  private isSelectionRestored = false;
  private isOpenLessonStored = false;
  /** The tab that has changed a task stores its expected values. If both did, the lesson would become two. */
  private isChangedElsewhere = false;
  private latestLessons: readonly Lesson[] = [];

  /** The editor of the open lesson. */
  get editor(): LessonEditor {
    const stored = this.openLesson;
    if (!this.editors.has(stored)) {
      const { draft: lesson, selected } = stored.record;
      const editor: LessonEditor = new LessonEditor({ lesson, selected }, (isEdited) => {
        if (isEdited) this.store.save(stored, { draft: editor.lesson, selected: editor.selected });
        this.isChangedElsewhere = false;
        this.update();
      });
      this.editors.set(stored, editor);
    }
    return this.editors.get(stored)!;
  }

  /** All lessons with the teacher's parts, the open one first. It is the same list while none of them changes. */
  get lessons(): readonly Lesson[] {
    const others = this.store.lessons.filter((lesson) => lesson !== this.openLesson);
    const lessons = [this.editor.lesson, ...others.map(({ record }) => record.draft)].map(toTeachersLesson);
    const known = this.latestLessons;
    if (lessons.length !== known.length || lessons.some((lesson, index) => lesson !== known[index]))
      this.latestLessons = lessons;
    return this.latestLessons;
  }

  /** Loads the lessons. Until the signal aborts, it watches the other tabs and checks the open lesson's tasks. */
  connect(signal: AbortSignal): void {
    this.connection = signal;
    this.store.connect(signal);
    this.checker.addEventListener('change', () => this.notify(), { signal });
    this.runner.addEventListener('change', () => this.update(this.notice), { signal });
    signal.addEventListener('abort', () => this.checkTasks());
    this.checkTasks();
  }

  open(lesson: StoredLesson, notice?: Message): void {
    const shown = lesson === this.openLesson ? this.editor.lesson : undefined;
    this.openLesson = lesson;
    this.editor.sync(lesson.record.draft);
    if (shown !== this.editor.lesson) this.isChangedElsewhere = Boolean(shown);
    this.update(notice);
  }

  /** Opens a new lesson. A blank one is stored from its first change on. */
  add(draft: EditedLesson, notice?: Message): void {
    const lesson = this.store.create({ draft, selected: 0 });
    if (!isBlank(draft)) this.store.save(lesson, lesson.record);
    this.open(lesson, notice);
  }

  delete(lesson: StoredLesson): void {
    this.store.delete(lesson);
    this.open(lesson === this.openLesson ? (this.store.lessons[0] ?? this.blankLesson()) : this.openLesson);
  }

  statusOf(task: EditedTask): TaskStatus {
    return isAnswered(task) ? this.runner.statusOf(task) : statusOf(task);
  }

  /** Runs the selected task's solution now. */
  run(): void {
    this.isChangedElsewhere = false;
    this.runner.runNow(this.editor.task!);
  }

  showNotice(notice: Message | undefined): void {
    this.notice = notice;
    this.notify();
  }

  private blankLesson(): StoredLesson {
    return this.store.create({ draft: newLesson(), selected: 0 });
  }

  private handleStoreChange(hasConflict: boolean): void {
    if (!this.isSelectionRestored) this.restoreSelection();
    const isDeleted = this.isOpenLessonStored && !this.store.lessons.includes(this.openLesson);
    this.open(this.openLesson, hasConflict ? conflictText : isDeleted ? deletedText : this.notice);
  }

  /** A new tab begins with the lesson that was changed last. */
  private restoreSelection(): void {
    this.isSelectionRestored = true;
    const { lessons } = this.store;
    const selection = readStored('sessionStorage', SELECTION_KEY, SELECTION);
    if (selection?.id === null) return;
    const withId = (id: string): StoredLesson | undefined => lessons.find(({ record }) => record.id === id);
    const known = selection && (withId(`${selection.id}-${selection.series}`) ?? withId(selection.id));
    this.openLesson = known ?? lessons[0] ?? this.openLesson;
    if (known) this.editor.select(selection.selected);
  }

  /** Runs after each change. */
  private update(notice?: Message): void {
    this.isOpenLessonStored = this.store.lessons.includes(this.openLesson);
    const { id, series } = this.openLesson.record;
    const selection = { id: this.isOpenLessonStored ? id : null, series, selected: this.editor.selected };
    // A tab that has seen no lesson yet begins with the latest one, like a new tab.
    if (this.store.lessons.length) writeStored('sessionStorage', SELECTION_KEY, selection);
    if (!this.isChangedElsewhere) this.takeExpectedValues();
    this.checkTasks();
    this.showNotice(notice);
  }

  /** The change leads to another `update`, in which the next task gets its values. */
  private takeExpectedValues(): void {
    for (const task of this.editor.lesson.tasks) {
      const changes = this.runner.reportOf(task)?.changes;
      const completed = changes && ({ ...task, ...changes } as EditedTask);
      if (completed && JSON.stringify(completed) !== JSON.stringify(task))
        return this.editor.complete(task, completed);
    }
  }

  /** The selected task comes first, so that its answer shows at once. */
  private checkTasks(): void {
    const { task, lesson } = this.editor;
    const tasks = task && !this.connection?.aborted ? [task, ...lesson.tasks] : [];
    this.checker.check(tasks);
    this.runner.check(tasks[0], tasks);
  }
}
