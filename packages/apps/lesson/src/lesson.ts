import { html, type TemplateResult } from 'lit';
import { query } from 'lit/decorators.js';
import '@tetris-elements/announcer';
import type { Replay } from '@tetris-elements/formats';
import type { TetrisGame } from '@tetris-elements/game';
import {
  KEYBOARD_MODES,
  type Command,
  type Coordinator,
  type GameState,
  type KeyboardMode,
  type PartOptions,
} from '@tetris-elements/protocol';
import { CoordinatorElement } from '@tetris-elements/protocol/coordinating';
import { soundUrls, type SoundUrls } from '@tetris-elements/sound/sound-urls';
import { DialogController } from '@tetris-elements/ui/dialogs';
import { anyText, attribute, COMMON_CHECKS, flag, keyword, wholeNumber } from '@tetris-elements/ui/element';
import type { CommonSettings } from '@tetris-elements/ui/page';
import { baseBox } from '@tetris-elements/ui/theme';
import { AnswerController } from './answer/answer-controller.js';
import { LessonController } from './lesson-controller.js';
import { lessonStyles } from './lesson.styles.js';
import { PlayController } from './play/play-controller.js';
import type { LessonProgress } from './progress/snapshot.js';
import { LessonSource } from './source/lesson-source.js';
import './view.js';
import type { LessonView } from './view.js';

export type LessonCommand =
  | Command
  | { readonly type: 'task'; readonly index: number }
  | { readonly type: 'answer'; readonly text: string };

const COURSES = ['tetris', 'programming', 'emmet'] as const;

/** The fields of the state that the lesson shows itself. Its parts show the rest, so a move renders nothing here. */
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
 * Plays tasks in turn, stores the pupil's progress, and makes the file to hand in. It contains a `<tetris-game>` and
 * has that game's commands, state and events, so parts can link to it. A task is played, or answered with a text.
 * The tasks are those of `lesson`, else of `src`, else its `<tetris-task>` elements, else those of a built-in course.
 *
 * @tag tetris-lesson
 * @attr {string} label - The title. It overrides that of a lesson file.
 * @attr {string} name - What stored progress and hand-ins know the lesson by. Without it, the label serves.
 * @attr {number} pass-mark - The percentage, 1 to 100, from which a learning platform is told that the pupil has passed. It overrides that of a lesson file.
 * @attr {string} src - The URL of a lesson file. It must arrive within 30 seconds, and a page that is opened from `file://` cannot fetch it.
 * @attr {'tetris' | 'programming' | 'emmet'} [course='tetris'] - The built-in course that a lesson without tasks plays. All but `tetris` need `course.js`.
 * @attr {boolean} scorm - Stores progress in the SCORM 1.2 learning platform around the page, not on this computer, and reports the score to it. The platform's window must have the page's origin. Give it to only one lesson on a page.
 * @attr {'focus' | 'page' | 'off'} [keyboard='focus'] - When keys reach the game: while it has the `focus`, anywhere on the `page`, or never. In a task that is answered, none does.
 * @copy tetris-app attr sounds
 * @copy tetris-game fires tetris-state tetris-action tetris-lock tetris-attack tetris-over tetris-exit tetris-save tetris-saved tetris-read
 * @fires {CustomEvent<{code: string, message: string}>} tetris-error - An attribute, command or file made no sense, a bot or a kind of task has failed, or a task, a hint or a match needs another script.
 * @fires {CustomEvent<LessonProgress>} tetris-progress - The pupil's progress has changed. The detail is the new `progress`.
 * @slot - Up to 200 `<tetris-task>` elements. They may be wrapped in other elements. Other content doesn't show. Tasks that follow the lesson count too, up to the next lesson, since a page's editor may close it early. Those show as a copy, which the page's styles do not reach.
 * @copy tetris-board csspart base high-contrast
 * @csspart card - The lesson's card.
 * @csspart header - The row with the `title` and the `toolbar`.
 * @csspart task - The current task. It holds `task-label`, `task-text` and the `goal` or the `hint-text`.
 * @csspart answer - The box around the element in which a task is answered. In a `code` or `bot` task, the parts of `<tetris-lab>` are parts of the lesson too.
 * @csspart success - Says that an answer has solved the task, and leads on.
 * @csspart overview - The list of tasks. Each is a `task-button`, and may also be a `solved-task` and the `current-task`. A heading is a `chapter`.
 * @csspart progress - The bar of solved tasks.
 * @copy tetris-layout csspart stage restart-warning
 * @csspart menu - The buttons on the field, before a try and in the pause.
 * @csspart button - Any button of the lesson's own. Each is also `start`, `next`, `previous`, `skip`, `hint`, `restore`, `retry`, `undo`, `solution`, `tasks`, `hand-in`, `download`, `afresh`, `go-on`, `import`, `finish`, `save-name`, `mine`, `not-mine`, `settings`, `pause`, `resume`, `mute`, `full-screen`, `yes` or `no`.
 * @csspart message - Says why there is no lesson or no solution, why an answer is not solved, or whether handing in has worked.
 * @csspart warning - Names a task that is left out, or says that progress cannot be stored.
 * @csspart work - Says whose work the lesson holds, and offers to start afresh or asks for a name.
 * @csspart sign-in - Asks who is working, before stored answers show.
 * @csspart dialog - Any dialog. The lesson's own hold `dialog-heading` and `dialog-close`.
 * @csspart result - The figures after a try.
 * @csspart name-field - The field for the pupil's name.
 * @copy tetris-board csspart field piece ghost target advice meter flash feat trail burst level-up countdown
 * @copy tetris-app csspart board block preview score controls settings-form settings-sections settings-group replay-bar
 * @cssprop {<length>} --tetris-cell-size - The width of one cell. By default the lesson fits its container and the window.
 * @copy tetris-layout cssprop --tetris-page-bar
 * @copy tetris-lab cssprop --tetris-code-font
 */
export class TetrisLesson extends CoordinatorElement<CommonSettings> implements Coordinator {
  static override styles = lessonStyles;

  /** The lesson assigns its slot itself, so that one task shows without any change to the page's own markup. */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };

  @attribute(anyText(null)) label!: string | null;
  @attribute(anyText(null)) name!: string | null;
  @attribute(wholeNumber(1, 100, null)) passMark!: number | null;
  @attribute(anyText(null)) src!: string | null;
  @attribute(keyword(COURSES)) course!: 'tetris' | 'programming' | 'emmet';
  @attribute(flag) scorm!: boolean;
  @attribute(keyword(KEYBOARD_MODES)) keyboard!: KeyboardMode;
  @attribute(soundUrls) sounds!: SoundUrls | null;

  /**
   * Set before it is connected, by a teacher's studio: no progress is stored.
   * @internal
   */
  isTrial = false;

  @query('tetris-lesson-view') private readonly view!: LessonView | null;

  private readonly source = new LessonSource(this, () => this.refresh());
  private readonly controller: LessonController = new LessonController(
    this,
    this.source,
    (code, message) => this.report(code, message),
    (wasLocked) => this.handlePupilChange(wasLocked),
  );
  private readonly play: PlayController = new PlayController(this, this.controller);
  private readonly answers: AnswerController = new AnswerController(this, this.controller);
  private readonly dialogs = new DialogController(this, this);
  private previousState?: GameState;

  constructor() {
    super('tetris', COMMON_CHECKS);
    this.addEventListener('tetris-state', () => this.handleState());
  }

  /** The content of a lesson file, as `JSON.parse` gives it. It is validated. Without it, `src` or the tasks inside apply. */
  get lesson(): unknown {
    return this.source.value;
  }

  set lesson(value: unknown) {
    this.source.value = value;
  }

  /**
   * A frozen, plain snapshot of how far the pupil is: the index `current`, the counts `solved` and `total`, and the `tasks`.
   * Each task has `label`, `solved`, `attempts` and `hints`. `attempts` counts the rounds that were begun, or the checks that have ended.
   */
  get progress(): LessonProgress {
    this.source.flush();
    return this.controller.snapshot;
  }

  /** A frozen, plain snapshot of the game, with fields such as `status`, `score`, `board` and `piece`. */
  get state(): GameState {
    return this.play.game.state;
  }

  /** The round that ended last, for `<tetris-replay>`. Null if there is none or it was too long to record. */
  get replay(): Replay | null {
    return this.play.game.replay;
  }

  /**
   * A bot that takes the place of the built-in opponent. No task has an opponent, so it plays only in a match that is loaded.
   * @type {Bot | null}
   */
  get opponentBot(): TetrisGame['opponentBot'] {
    return this.play.game.opponentBot;
  }

  set opponentBot(bot: TetrisGame['opponentBot']) {
    this.play.game.opponentBot = bot;
  }

  /** @internal */
  get hasKeys(): boolean {
    return this.play.game.hasKeys;
  }

  /** @internal */
  get scrollTarget(): Element | null {
    return this.view?.layout ?? null;
  }

  /**
   * Carries out a command. `{type: 'task', index}` goes to a task, counted from 0, `{type: 'answer', text}` answers it, and
   * `{type: 'start'}` begins it if it is played. The contained game gets all others. While the lesson asks who is working,
   * `answer` and `start` begin new work, and the stored work is kept.
   */
  send(command: LessonCommand): void {
    this.source.flush();
    if (command?.type === 'task') return this.goTo(command.index);
    if (command?.type === 'answer') return this.answers.send(command.text);
    if (command?.type === 'start' && !this.answers.task) this.controller.unlock();
    this.play.send(command);
    // Only a connected element is told of changed settings.
    if (command?.type === 'configure' && !this.isConnected) this.refresh();
  }

  /** Moves focus to Start, to the board during a try, to its result, or to the answer. */
  override focus(options?: FocusOptions): void {
    this.view?.focus(options);
  }

  /** @internal */
  attach(part: HTMLElement, options: PartOptions): () => void {
    return this.play.game.attach(part, options);
  }

  override connectedCallback(): void {
    // A value that was assigned before the tag was defined would hide the accessor.
    for (const name of ['lesson', 'opponentBot']) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    super.connectedCallback();
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = super.createRenderRoot();
    root.append(this.play.game);
    return root;
  }

  protected override render(): TemplateResult {
    const content = html`<tetris-lesson-view
        .context=${this.context}
        .progress=${this.controller.progress}
        .lesson=${this}
        .controller=${this.controller}
        .play=${this.play}
        .answers=${this.answers}
        .dialogs=${this.dialogs}
        @task-change=${({ detail }: CustomEvent<number>) => this.send({ type: 'task', index: detail })}
        @start-afresh=${() => this.changeTask(() => this.controller.progress.clear())}
        ><slot></slot
      ></tetris-lesson-view>
      <tetris-announcer></tetris-announcer>`;
    return html`<div class="page">${baseBox(this.context, content)}</div>`;
  }

  /** It also waits for the elements inside, so that `focus` then finds Start. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    const view = this.isConnected ? this.view : null;
    await view?.updateComplete;
    await view?.area?.updateComplete;
    await view?.layout?.updateComplete;
    return isComplete;
  }

  /** Of the lesson's children, only the current task's element shows. */
  protected override updated(): void {
    const { readResult, progress } = this.controller;
    const slot = this.renderRoot.querySelector('slot')!;
    const element = readResult.elements?.[progress.current];
    if (slot.assignedNodes()[0] !== element) slot.assign(...(element ? [element] : []));
  }

  /** Reads the attributes, the settings and the tasks again. */
  protected override refresh(): void {
    const { controller, play } = this;
    play.game.batch(() => {
      // The language and the storage name come first, since the tasks and the progress depend on them.
      super.refresh();
      if (controller.sync()) this.endRound();
      else play.sync();
      // The settings form reads this, and only the game knows all settings.
      this.playerSettings = play.game.playerSettings;
    });
    controller.publish();
  }

  protected dispatchError(code: string, message: string): void {
    this.play.game.dispatchError(code, message);
  }

  private goTo(index: number): void {
    const { progress } = this.controller;
    const { length } = progress.tasks;
    if (Number.isInteger(index) && index >= 0 && index < length)
      return this.changeTask(() => progress.goTo(index));
    const reason = length
      ? `is a whole number from 0 to ${length - 1}`
      : 'names no task, as the lesson has none';
    this.report('invalid-command', `The task command's index ${reason}.`);
  }

  /** A result that is due is still recorded for the old task, and the page gets no event before the change is complete. */
  private changeTask(change: () => void): void {
    this.play.game.batch(() => {
      change();
      this.endRound();
    });
    this.controller.publish();
  }

  /** A dialog in which the pupil has signed in stays open. */
  private handlePupilChange(wasLocked: boolean): void {
    this.play.game.batch(() => (wasLocked ? this.play.sync() : this.endRound()));
  }

  private endRound(): void {
    this.dialogs.discard();
    this.answers.reset();
    this.play.sync();
    this.play.game.send({ type: 'abort' });
  }

  private handleState(): void {
    const { state, previousState: before, controller } = this;
    this.previousState = state;
    if (!before || SHOWN_FIELDS.every((field) => state[field] === before[field])) return;
    this.play.handleState(state, before);
    if (state.status !== before.status) {
      this.dialogs.discard();
      this.view?.focusController.handleStatusChange();
    }
    controller.publish();
  }
}
