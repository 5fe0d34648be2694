import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { isRunning, type Coordinator } from '@tetris-elements/protocol';
import { fullScreenButton } from '@tetris-elements/tetris-ui/card';
import { leaveRoundQuestion, type DialogController } from '@tetris-elements/ui/dialogs';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, icon, iconButton, menuNames } from '@tetris-elements/ui/widgets';
import './answer/answer-area.js';
import type { AnswerController } from './answer/answer-controller.js';
import { taskArrows } from './answer/toolbar.js';
import { lessonDialog } from './dialogs.js';
import { FocusController } from './focus-controller.js';
import { onHandInDrop } from './hand-in/drop.js';
import { LESSON_ICONS } from './icons.js';
import { spokenTask } from './instructions/heading.js';
import type { LessonController } from './lesson-controller.js';
import { lessonNames, solvedCountText } from './messages.js';
import { noTasksNotice, platformWarning, warnings } from './notices.js';
import { COLUMN_LENGTH } from './overview/chapters.js';
import './overview/overview.js';
import { progressBar } from './overview/progress-bar.js';
import { spokenInstructions } from './play/instructions.js';
import './play/play-area.js';
import type { PlayArea } from './play/play-area.js';
import type { PlayController } from './play/play-controller.js';
import { isAtPuzzle } from './play/play-task.js';
import { playToolbar } from './play/toolbar.js';
import { ProgressElement, type DialogName } from './progress-element.js';
import './pupil/sign-in.js';
import { viewStyles } from './view.styles.js';

interface Screen {
  readonly content: TemplateResult;
  /** What a screen reader says of a task that has just arrived. */
  readonly announcement: string;
}

/**
 * All that a lesson shows. It puts the smaller elements together, carries out their requests, and shows the open dialog.
 *
 * @internal
 * @element tetris-lesson-view
 * @fires {CustomEvent<number>} task-change - The pupil goes to the task with this index.
 * @fires start-afresh - The pupil has confirmed that the progress is to be deleted.
 * @slot - The current task's element.
 */
export class LessonView extends ProgressElement {
  static override styles = [ProgressElement.styles, viewStyles];

  @property({ attribute: false }) lesson!: Coordinator;
  @property({ attribute: false }) controller!: LessonController;
  @property({ attribute: false }) play!: PlayController;
  @property({ attribute: false }) answers!: AnswerController;
  @property({ attribute: false }) dialogs!: DialogController;

  @query('.area') readonly area!: ReactiveElement | null;
  @query('tetris-dialog') readonly dialog!: HTMLElementTagNameMap['tetris-dialog'] | null;

  readonly focusController: FocusController = new FocusController(this);

  constructor() {
    super();
    onHandInDrop(this, (file) => this.progress.task && this.openDialog('go-on', file));
  }

  /** The card with the field, while a task is played. */
  get layout(): PlayArea['layout'] {
    return (this.area as Partial<PlayArea> | null)?.layout ?? null;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.dialogs.discard();
  }

  /** Moves focus to Start, to the board during a try, to its result, or to the answer. */
  override focus(options?: FocusOptions): void {
    const { state } = this.lesson;
    if (!isRunning(state)) return this.area?.focus(options);
    // Until the next render, an open dialog would keep the focus from the board.
    if (state.status === 'playing') this.dialog?.close();
    this.play.game.focus(options);
  }

  protected override render(): TemplateResult {
    const { platform } = this.controller;
    const { content, announcement } = this.screen();
    const style = `--_columns:${Math.round(this.progress.tasks.length / COLUMN_LENGTH) || 1}`;
    return html`<div
      .style=${style}
      @task-select=${this.handleTaskSelect}
      @dialog-open=${this.handleDialogOpen}
      @work-change=${this.handleWorkChange}
    >
      ${platform?.problem ? platformWarning(platform.problem, this.t) : nothing} ${content}
      <p class="visually-hidden" aria-live="polite">${dynamicText(announcement)}</p>
      ${this.dialogs.content}
    </div>`;
  }

  private screen(): Screen {
    if (this.progress.isLocked) return this.signInScreen();
    return this.answers.task ? this.answerScreen() : this.playScreen();
  }

  private signInScreen(): Screen {
    const content = html`<div class="locked" part="card">
      ${this.header(this.settingsButton())}
      <tetris-lesson-sign-in
        class="area"
        .context=${this.context}
        .progress=${this.progress}
      ></tetris-lesson-sign-in>
    </div>`;
    return { content, announcement: '' };
  }

  /** It also shows a lesson without tasks. Start describes the task, so that is announced only while the focus is elsewhere. */
  private playScreen(): Screen {
    const { context, progress, play, lesson, t } = this;
    const { readResult } = this.controller;
    const content = html`<tetris-lesson-play-area
      class="area"
      .context=${context}
      .progress=${progress}
      .game=${lesson}
      .tryResult=${play.tryResult}
    >
      ${this.header(html`${this.toolbar()} ${playToolbar(lesson, this.settingsButton())}`)}
      ${progress.task ? this.playViews() : noTasksNotice(readResult, t)}
      ${warnings(readResult, progress.isStored, t)}
    </tetris-lesson-play-area>`;
    const { isNewTask, arrivedWithFocus } = this.focusController;
    return {
      content,
      announcement: isNewTask && !arrivedWithFocus ? spokenInstructions(progress, play.goalText, t) : '',
    };
  }

  private answerScreen(): Screen {
    const { context, progress, t } = this;
    const { readResult, missingKinds, platform } = this.controller;
    const arrows = taskArrows(progress, t, (index) => this.goTo(index));
    const content = html`<tetris-lesson-answer-area
      class="area"
      .context=${context}
      .progress=${progress}
      .answer=${this.answers.current}
      .taskElements=${readResult.elements}
      .isPageLoading=${!missingKinds}
      .isOnPlatform=${!!platform}
    >
      ${this.header(html`${arrows} ${this.toolbar()} ${this.settingsButton()}`)}<slot
      ></slot>${warnings(readResult, progress.isStored, t)}
    </tetris-lesson-answer-area>`;
    return { content, announcement: this.focusController.isNewTask ? spokenTask(progress, t) : '' };
  }

  private header(buttons: TemplateResult): TemplateResult {
    const { progress, t } = this;
    const title =
      progress.lesson.label ||
      t.msg('Lesson', { id: 'lesson.title', desc: 'Stands in for a lesson’s title' });
    return html`<div slot="header" class="header" part="header" dir=${t.dir}>
      <span class="title" part="title"><span>${dynamicText(title)}</span></span>
      <div class="tools" part="toolbar">${progress.task ? buttons : nothing}</div>
    </div>`;
  }

  /** A platform gives the lesson a small frame, so only there does it offer the full screen. */
  private toolbar(): TemplateResult {
    const { lesson, progress, t } = this;
    const count = `${t.number(progress.solved)}/${t.number(progress.tasks.length)}`;
    return html`<button
        class="quiet tasks"
        part="button tasks"
        aria-label="${lessonNames(t).tasks} ${count}"
        title=${solvedCountText(progress, t)}
        @click=${() => this.openDialog('tasks')}
      >
        ${icon(LESSON_ICONS.tasks)}
        <span class="count">${dynamicText(count)} ${progressBar(progress)}</span>
      </button>
      ${fullScreenButton(lesson, !!this.controller.platform)}`;
  }

  private settingsButton(): TemplateResult {
    return iconButton('settings', menuNames(this.t).settings, LESSON_ICONS.settings, () =>
      this.openDialog('settings'),
    );
  }

  private playViews(): TemplateResult {
    const { context, progress, controller } = this;
    return html`<tetris-lesson-instructions
        slot="text"
        .context=${context}
        .progress=${progress}
        .status=${this.lesson.state.status}
        .goal=${this.play.goalText}
        .taskElements=${controller.readResult.elements}
        .isOnPlatform=${!!controller.platform}
        ><slot></slot
      ></tetris-lesson-instructions>
      <tetris-lesson-overview
        slot="list"
        .context=${context}
        .progress=${progress}
      ></tetris-lesson-overview>`;
  }

  private handleDialogOpen(event: CustomEvent<DialogName>): void {
    event.stopPropagation();
    this.openDialog(event.detail);
  }

  private handleWorkChange(event: Event): void {
    event.stopPropagation();
    this.focusController.rememberFocus();
    this.controller.reload();
  }

  private openDialog(name: DialogName, file?: File): void {
    const startAfresh = (): void => void this.dispatchEvent(new Event('start-afresh'));
    const openFile = (chosen: File): void => this.openDialog('go-on', chosen);
    this.dialogs.open(() =>
      lessonDialog(name, this.context, this.controller, {
        close: this.dialogs.close,
        startAfresh,
        openFile,
        file,
      }),
    );
  }

  private handleTaskSelect(event: CustomEvent<number>): void {
    event.stopPropagation();
    this.goTo(event.detail);
  }

  /** A puzzle is quickly played again, but the pupil is asked before a tournament's round is given up. */
  private goTo(index: number): void {
    const { dialogs } = this;
    const changeTask = (): void => {
      this.dispatchEvent(new CustomEvent('task-change', { detail: index }));
      this.focusController.requestFocus();
    };
    if (!isRunning(this.lesson.state)) changeTask();
    else if (index === this.progress.current) dialogs.close();
    else if (isAtPuzzle(this.progress)) changeTask();
    else dialogs.open(() => leaveRoundQuestion(this.t, (yes) => (yes ? changeTask() : dialogs.close())));
  }
}

define('tetris-lesson-view', LessonView);
