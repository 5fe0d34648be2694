import { html, nothing, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { isRunning, type Coordinator } from '@tetris-elements/protocol';
import { fullScreenButton } from '@tetris-elements/tetris-ui/card';
import { leaveRoundQuestion, type DialogController } from '@tetris-elements/ui/dialogs';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, icon } from '@tetris-elements/ui/widgets';
import { lessonDialog } from './dialogs.js';
import { FocusController } from './focus-controller.js';
import { LESSON_ICONS } from './icons.js';
import { spokenInstructions } from './instructions/instructions.js';
import type { LessonController } from './lesson-controller.js';
import { lessonNames, solvedCountText } from './messages.js';
import { noTasksNotice, platformWarning, warnings } from './notices.js';
import './overview/overview.js';
import { progressBar } from './overview/progress-bar.js';
import './play/play-area.js';
import type { PlayArea } from './play/play-area.js';
import type { PlayController } from './play/play-controller.js';
import { playToolbar } from './play/toolbar.js';
import { ProgressElement, type DialogName } from './progress-element.js';
import { viewStyles } from './view.styles.js';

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
  @property({ attribute: false }) dialogs!: DialogController;

  @query('tetris-lesson-play-area') readonly playArea!: PlayArea | null;
  @query('tetris-dialog') readonly dialog!: HTMLElementTagNameMap['tetris-dialog'] | null;

  readonly focusController: FocusController = new FocusController(this);

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.dialogs.discard();
  }

  /** Moves focus to Start, to the board during a try, or to its result. */
  override focus(options?: FocusOptions): void {
    const { state } = this.lesson;
    if (!isRunning(state)) return this.playArea?.focus(options);
    // Until the next render, an open dialog would keep the focus from the board.
    if (state.status === 'playing') this.dialog?.close();
    this.play.game.focus(options);
  }

  protected override render(): TemplateResult {
    const { context, progress, play, t } = this;
    const { platform, readResult } = this.controller;
    const announcement = this.focusController.announcesTask
      ? spokenInstructions(progress, play.goalText, t)
      : '';
    return html`<div @task-select=${this.handleTaskSelect} @dialog-open=${this.handleDialogOpen}>
      ${platform?.problem ? platformWarning(platform.problem, t) : nothing}
      <tetris-lesson-play-area
        .context=${context}
        .progress=${progress}
        .game=${this.lesson}
        .tryResult=${play.tryResult}
      >
        ${this.header()} ${progress.task ? this.taskViews() : noTasksNotice(readResult, t)}
        ${warnings(readResult, progress.isStored, t)}
      </tetris-lesson-play-area>
      <p class="visually-hidden" aria-live="polite">${dynamicText(announcement)}</p>
      ${this.dialogs.content}
    </div>`;
  }

  private header(): TemplateResult {
    const { progress, t } = this;
    const title =
      progress.lesson.label ||
      t.msg('Lesson', { id: 'lesson.title', desc: 'Stands in for a lesson’s title' });
    return html`<div slot="header" class="header" part="header" dir=${t.dir}>
      <span class="title" part="title"><span>${dynamicText(title)}</span></span>
      <div class="tools" part="toolbar">${progress.task ? this.toolbar() : nothing}</div>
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
      ${fullScreenButton(lesson, !!this.controller.platform)}
      ${playToolbar(lesson, () => this.openDialog('settings'))}`;
  }

  private taskViews(): TemplateResult {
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

  private openDialog(name: DialogName): void {
    const startAfresh = (): void => void this.dispatchEvent(new Event('start-afresh'));
    this.dialogs.open(() =>
      lessonDialog(name, this.context, this.controller, { close: this.dialogs.close, startAfresh }),
    );
  }

  /** A puzzle is quickly played again, but the pupil is asked before a tournament's round is given up. */
  private handleTaskSelect(event: CustomEvent<number>): void {
    event.stopPropagation();
    const { dialogs } = this;
    const { detail } = event;
    const changeTask = (): void => {
      this.dispatchEvent(new CustomEvent('task-change', { detail }));
      this.focusController.requestFocus();
    };
    if (!isRunning(this.lesson.state)) changeTask();
    else if (detail === this.progress.current) dialogs.close();
    else if (this.play.isPuzzle) changeTask();
    else dialogs.open(() => leaveRoundQuestion(this.t, (yes) => (yes ? changeTask() : dialogs.close())));
  }
}

define('tetris-lesson-view', LessonView);
