import { html, type TemplateResult } from 'lit';
import '@tetris-elements/announcer';
import { setupOfTask } from '@tetris-elements/formats';
import { TetrisGame } from '@tetris-elements/game';
import type { Command, GameState, RoundResult, Task } from '@tetris-elements/protocol';
import { RESULT_EVENT } from '@tetris-elements/protocol/coordinating';
import { anyText, attribute, flag, wholeNumber } from '@tetris-elements/ui/guest';
import { skin } from '@tetris-elements/ui/theme';
import { card } from './card.js';
import { Classroom } from './classroom.js';
import { dialogFor } from './dialogs.js';
import { FocusGuide } from './focus-guide.js';
import { lessonStyles } from './lesson.styles.js';
import { platformWarning } from './platform-warning.js';
import type { LessonProgress } from './progress/progress.js';
import { waysOn } from './result-view.js';
import { Screen } from './screen.js';
import { slotTaskText } from './task-text.js';

export type LessonCommand = Command | { readonly type: 'task'; readonly index: number };

/** What of the state the lesson shows itself. Its parts follow the rest, so a move renders nothing here. */
const SHOWN_FIELDS = [
  'status',
  'roundNumber',
  'settings',
  'task',
  'loaded',
  'restartAsked',
  'outlook',
] as const;

/**
 * Plays tasks in turn, keeps the pupil's progress, and makes the file to hand in. It is a `<tetris-game>` that brings its
 * own parts and takes its rounds from the tasks, so the round attributes and `assist` don't apply to it. The tasks are
 * those of `lesson`, else of `src`, else its `<tetris-task>` elements, else the built-in course.
 *
 * @tag tetris-lesson
 * @attr {string} label - The title. It comes before that of a lesson file.
 * @attr {string} name - What stored progress and hand-ins know the lesson by. Without it, the label serves.
 * @attr {number} pass-mark - The percentage, 1 to 100, from which a learning platform is told that the pupil has passed. It comes before that of a lesson file.
 * @attr {string} src - The URL of a lesson file.
 * @attr {boolean} scorm - Keeps progress in the SCORM 1.2 learning platform around the page, not on this computer, and reports the score to it.
 * @fires {CustomEvent<LessonProgress>} tetris-progress - `progress` has changed.
 * @slot - Up to 200 `<tetris-task>` elements. They may be wrapped in other elements. Other content doesn't show.
 * @csspart base - The box around all that the element shows.
 * @csspart high-contrast - The same box, while the theme is `contrast`.
 * @csspart card - The lesson's card.
 * @csspart header - The row with the `title` and the `toolbar`.
 * @csspart task - The current task. It holds `task-label`, `task-text` and the `goal`.
 * @csspart overview - The list of tasks. Each is a `task-button`, and may also be a `solved-task` and the `current-task`.
 * @csspart progress - The bar of solved tasks.
 * @csspart menu - The buttons on the field, before a try and in the pause.
 * @csspart button - Any button of the lesson's own. Each is also `start`, `next`, `retry`, `undo`, `solution`, `tasks`, `hand-in`, `download`, `afresh`, `settings`, `pause`, `resume`, `mute`, `full-screen`, `yes` or `no`.
 * @csspart restart-warning - Says, in the pause, what a second restart costs.
 * @csspart message - Says why there is no lesson or no solution, or what handing in has come to.
 * @csspart warning - Names a task that is left out, or says that progress cannot be kept.
 * @csspart work - Says whose work the lesson holds, and offers to start afresh.
 * @csspart dialog - Any dialog. The lesson's own hold `dialog-heading` and `dialog-close`.
 * @csspart result - The figures after a try.
 * @csspart name-field - The field for the pupil's name.
 * @csspart board - The `<tetris-board>`. Its parts, and those of `preview`, `score`, `controls`, the settings and the solution's replay, have the same names as in `<tetris-app>`.
 * @cssprop --tetris-cell-size - The width of one cell. By default the lesson fits its container and the window.
 */
export class TetrisLesson extends TetrisGame {
  static override styles = lessonStyles;

  /** So that one task shows without any change to the page's own markup. */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };

  @attribute(anyText(null)) label!: string | null;
  @attribute(anyText(null)) name!: string | null;
  @attribute(wholeNumber(1, 100, null)) passMark!: number | null;
  @attribute(anyText(null)) src!: string | null;
  @attribute(flag) scorm!: boolean;

  /**
   * Set before it is connected, by a teacher's studio: no progress is stored.
   * @internal
   */
  isTrial = false;

  private readonly room: Classroom = new Classroom(this, {
    refresh: () => this.refresh(),
    report: (code, message) => this.report(code, message),
  });
  private readonly screen: Screen = new Screen(this, this.room, () =>
    this.moveOn(() => this.room.progress.clear()),
  );
  private readonly focusGuide = new FocusGuide(this.screen);
  private seenState?: GameState;

  constructor() {
    super();
    this.addEventListener('tetris-state', () => this.noticeState());
    // It comes before any listener of the page can go to another task.
    this.addEventListener(RESULT_EVENT, (event) => {
      const { tries, progress } = this.room;
      tries.noticeResult(progress, (event as CustomEvent<RoundResult>).detail, this.replay);
    });
  }

  /** The content of a lesson file, as `JSON.parse` gives it. It is validated. */
  get lesson(): unknown {
    return this.room.source.value;
  }

  set lesson(value: unknown) {
    this.room.source.value = value;
  }

  /** A frozen, plain snapshot of how far the pupil is. */
  get progress(): LessonProgress {
    this.room.source.catchUp();
    return this.room.snapshot;
  }

  /** Carries out a game's command, or `{type: 'task', index}`. `start` begins the current task. */
  override send(command: LessonCommand): void {
    this.room.source.catchUp();
    if (command?.type === 'task') this.goTo(command.index);
    else if (this.room.progress.task || command?.type !== 'start') super.send(command);
  }

  /** Moves focus to Start, to the board during a try, or to its result. */
  override focus(options?: FocusOptions): void {
    if (!this.focusGuide.focus(options)) super.focus(options);
  }

  override connectedCallback(): void {
    // A value that was assigned before the tag was defined would hide the accessor.
    const early = Object.getOwnPropertyDescriptor(this, 'lesson');
    if (early && Reflect.deleteProperty(this, 'lesson')) this.lesson = early.value;
    super.connectedCallback();
  }

  protected override get pageSetup(): Task {
    const { task } = this.room.progress;
    return task ? setupOfTask(task) : { ranked: false };
  }

  protected override get allowsHelp(): boolean {
    return this.screen.isPuzzle;
  }

  protected override proceed(): void {
    const { screen, state } = this;
    if (state.status === 'paused') super.proceed();
    else if (state.status !== 'over') screen.start();
    else if (screen.resultFrame.disabled !== 'true') waysOn(screen)[0].choose();
  }

  protected override refresh(): void {
    this.change(() => {
      // First for the language and the storage name, and then for the task that follows from them.
      super.refresh();
      if (this.room.follow()) this.leaveRound();
    });
    this.room.publish();
  }

  protected override render(): TemplateResult {
    return skin(
      this.context,
      html`${platformWarning(this.room.progress.store, this.context.t)} ${card(this.screen)}
        <tetris-announcer></tetris-announcer>
        <p class="unseen" id="news" aria-live="polite"></p>
        ${dialogFor(this.screen)}`,
    );
  }

  protected override updated(): void {
    slotTaskText(this.screen);
  }

  private goTo(index: number): void {
    const { progress } = this.room;
    const { length } = progress.tasks;
    if (Number.isInteger(index) && index >= 0 && index < length)
      return this.moveOn(() => progress.goTo(index));
    const fault = length
      ? `is a whole number from 0 to ${length - 1}`
      : 'names no task, as the lesson has none';
    this.report('invalid-command', `The task command's index ${fault}.`);
  }

  private moveOn(move: () => void): void {
    this.change(() => {
      move();
      this.leaveRound();
    });
    this.room.publish();
  }

  private leaveRound(): void {
    this.screen.dropDialog();
    super.refresh();
    super.send({ type: 'abort' });
  }

  private noticeState(): void {
    const { state, seenState: before, room } = this;
    this.seenState = state;
    if (!before || SHOWN_FIELDS.every((field) => state[field] === before[field])) return;
    room.tries.noticeState(room.progress, state, before);
    if (state.status !== before.status) {
      this.screen.dropDialog();
      this.focusGuide.noticeStatus(state, before);
    }
    room.publish();
  }
}
