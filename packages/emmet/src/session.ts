import { Frame } from '@tetris-elements/ui/frame';
import { COURSE } from './course.js';
import { answered, isOver, newRound, type Round } from './round.js';
import { SETTING_CHECKS, type EmmetSettings } from './settings.js';
import { readyState, resultOf, stateOf, type EmmetState } from './state.js';
import { TASKS_READER, tasksText } from './tasks-attribute.js';
import { readTasks, type Task } from './tasks.js';

let builtInTasks: readonly Task[] | undefined;

/** The side of `<emmet-game>` that a page's script talks to: the tasks, the round, its state and its events. */
export abstract class EmmetSession extends Frame<EmmetSettings> {
  static override checkedAttributes: typeof Frame.checkedAttributes = {
    ...Frame.checkedAttributes,
    tasks: { property: 'tasks', reader: TASKS_READER },
  };

  /** The tasks of the next round. */
  protected course: readonly Task[] = (builtInTasks ??= readTasks(COURSE).tasks);
  protected round: Round | null = null;

  private snapshot = readyState(this.course.length);
  private tasksRead: readonly unknown[] | null = null;

  constructor() {
    super('emmet', SETTING_CHECKS);
  }

  /** Abbreviations that replace the built-in course from the next start. */
  get tasks(): readonly string[] | null {
    return (this.given.tasks as readonly string[] | undefined) ?? null;
  }

  set tasks(value: readonly string[] | null) {
    if (value === null || value === undefined) this.removeAttribute('tasks');
    else this.setAttribute('tasks', tasksText(value));
  }

  /** A frozen snapshot of the round. */
  get state(): EmmetState {
    return this.snapshot;
  }

  /** Begins a round, unless one is being played. */
  start(): void {
    if (this.state.status !== 'playing') this.advance(newRound(this.course));
  }

  /** Hands in an answer, as Enter does. */
  submit(answer: string): void {
    if (this.state.status !== 'playing') return;
    const round = answered(this.round!, String(answer ?? ''));
    this.advance(round);
    if (isOver(round)) emit(this, 'emmet-over', resultOf(round));
  }

  /** Drops the round without asking, and shows the start area. */
  abort(): void {
    if (this.round) this.advance(null);
  }

  /** Called when `round` has changed, before the page hears of it. */
  protected abstract roundChanged(before: Round | null): void;

  protected override refresh(): void {
    super.refresh();
    this.requestUpdate();
    if (this.tasks !== this.tasksRead) this.readCourse();
  }

  protected dispatchError(code: string, message: string): void {
    emit(this, 'emmet-error', { code, message });
  }

  private readCourse(): void {
    const given = (this.tasksRead = this.tasks);
    const { tasks, faults } = readTasks(given ?? []);
    this.course = tasks.length ? tasks : builtInTasks!;
    this.publish();
    for (const fault of faults) this.report('invalid-task', fault);
    if (given && !tasks.length) {
      this.report('no-tasks', 'tasks holds no usable task, so the built-in course is played.');
    }
  }

  private advance(round: Round | null): void {
    const before = this.round;
    this.round = round;
    this.roundChanged(before);
    this.requestUpdate();
    this.publish();
  }

  private publish(): void {
    const state = this.round ? stateOf(this.round) : readyState(this.course.length);
    if (JSON.stringify(state) === JSON.stringify(this.snapshot)) return;
    emit(this, 'emmet-state', (this.snapshot = state));
  }
}

/** Not a method: there the reference's analyzer would list an event named `type`. */
function emit(target: EventTarget, type: string, detail: object): void {
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
