import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { ScoreEntry } from '@tetris-elements/store';
import { DialogController, leaveRoundQuestion, plainDialog } from '@tetris-elements/ui/dialogs';
import { attribute, ContextProviderElement } from '@tetris-elements/ui/element';
import { emit } from '@tetris-elements/ui/page';
import { playEnded, type PlayEnd } from '@tetris-elements/ui/result';
import '@tetris-elements/ui/scores';
import '@tetris-elements/ui/settings';
import { baseBox } from '@tetris-elements/ui/theme';
import { menuNames } from '@tetris-elements/ui/widgets';
import { feedback, progressText } from './feedback.js';
import { gameStyles } from './game.styles.js';
import { header } from './header.js';
import './keyboard.js';
import type { ScreenKeyboard } from './keyboard.js';
import { referenceDialog } from './reference.js';
import { lastSolution, summaryOf } from './result-view.js';
import { applyAnswer, isOver, newRound, taskOf, type Round } from './round.js';
import { rulesDialog } from './rules.js';
import { scoreListOf } from './score-list.js';
import { SETTING_CHECKS, typingGroup, type EmmetSettings } from './settings.js';
import { startView } from './start-view.js';
import { readyState, resultOf, stateOf, type EmmetState } from './state.js';
import { statusBar } from './status-bar.js';
import './answer-box.js';
import type { AnswerBox } from './answer-box.js';
import { abbreviations, taskListOf } from './tasks-attribute.js';
import type { Edit } from './text-editing.js';

/**
 * A typing game that teaches the Emmet abbreviations of code editors.
 *
 * @tag emmet-game
 * @attr {string} tasks - A JSON array of at most 200 abbreviations that replaces the built-in course from the next start. Each list has its own top 20. A task is skipped if Emmet cannot read it, if it gives no element or over 1,000, if it uses `lorem`, or if it has over 500 characters. If none is left, the built-in course plays.
 * @fires {CustomEvent<EmmetState>} emmet-state - The state has changed. The detail is the new `state`.
 * @fires {CustomEvent<EmmetResult>} emmet-over - The round has ended. The detail has `won`, `score`, `lives`, `solved` and `total`.
 * @fires {CustomEvent<{code: string, message: string}>} emmet-error - An attribute or a task made no sense. The `code` is such as `invalid-task`, `no-tasks` or `invalid-attribute`.
 * @slot logo - Replaces the title.
 * @copy tetris-board csspart base high-contrast
 * @copy tetris-app csspart card header
 * @csspart menu - The buttons of the start area.
 * @csspart button - Any button but a key. Each also has a name, such as `start`, `commands`, `home` or `check`.
 * @csspart scores - The top 20.
 * @csspart box - The box of a task: the wanted markup `sample`, the markup of a wrong answer `yours`, the `feedback`, and the text box `answer`.
 * @csspart standing - The row under the task's box. It holds `score` and `lives`.
 * @csspart keyboard - The in-game keyboard.
 * @csspart key - Any key of the in-game keyboard.
 * @csspart reference - The list of commands.
 * @csspart dialog - Any dialog.
 * @cssprop --tetris-code-tag - Tag names. Code stands on `--tetris-field`.
 * @cssprop --tetris-code-attribute - Attribute names, and the ids and classes of an abbreviation.
 * @cssprop --tetris-code-value - Attribute values.
 * @cssprop --tetris-code-symbol - Emmet's symbols.
 * @cssprop --tetris-code-muted - Angle brackets, captions and tips.
 * @cssprop --tetris-code-line - The line between the sample and a wrong answer.
 * @cssprop --tetris-code-right - The message after a right answer.
 * @cssprop --tetris-code-wrong - The message after a wrong answer, and the place of the mistake.
 * @cssprop {*} --tetris-code-font - The font family of code. It must be monospaced.
 */
export class EmmetGame extends ContextProviderElement<EmmetSettings> {
  static override styles = gameStyles;

  /** Abbreviations that replace the built-in course from the next start. */
  @attribute(abbreviations) tasks!: readonly string[] | null;

  /** It is a new object after each `refresh`, so a change of the language or the theme renders too. */
  @state() private settings: Partial<EmmetSettings> = {};
  @state() private round: Round | null = null;
  /** The tasks of the next round. */
  @state() private taskList = taskListOf(null);
  /** The last round's entry in the top 20, and the moment at which that round ended. */
  @state() private lastResult?: { readonly entry: ScoreEntry; readonly playEnd: PlayEnd };

  @query('emmet-answer-box') private readonly answerBox!: AnswerBox | null;
  @query('emmet-keyboard') private readonly keyboard!: ScreenKeyboard | null;

  private snapshot = readyState(this.taskList.tasks.length);
  private readonly dialogs = new DialogController(this);

  constructor() {
    super('emmet', SETTING_CHECKS);
  }

  /**
   * A frozen snapshot of the round: `status`, `score`, `lives`, `misses`, `solved`, `total` and the `sample` shown.
   * `status` is `ready`, `playing` or `over`, and `sample` is null while it is `ready`.
   */
  get state(): EmmetState {
    return this.snapshot;
  }

  /** Begins a round, unless one is being played. */
  start(): void {
    if (this.state.status !== 'playing') this.setRound(newRound(this.taskList.tasks));
  }

  /** Hands in an answer, as Enter does. */
  submit(answer: string): void {
    if (this.state.status !== 'playing') return;
    const round = applyAnswer(this.round!, String(answer ?? ''));
    this.setRound(round);
    if (isOver(round)) emit(this, 'emmet-over', resultOf(round));
  }

  /** Drops the round without asking, and shows the start area. */
  abort(): void {
    if (this.round) this.setRound(null);
  }

  /** Moves focus to the text box, to the result, or to Start while no round is being played. */
  override focus(options?: FocusOptions): void {
    const selector = { ready: '.menu button', playing: 'emmet-answer-box', over: 'tetris-result-dialog' };
    this.shadowRoot?.querySelector<HTMLElement>(selector[this.state.status])?.focus(options);
  }

  protected override refresh(): void {
    super.refresh();
    this.settings = { ...this.playerSettings };
    if (this.tasks === this.taskList.given) return;
    this.taskList = taskListOf(this.tasks);
    this.publish();
    for (const { code, message } of this.taskList.errors) this.report(code, message);
  }

  protected dispatchError(code: string, message: string): void {
    emit(this, 'emmet-error', { code, message });
  }

  protected override render(): TemplateResult {
    const { round } = this;
    const hasResult = round !== null && isOver(round);
    const classes = { playing: round !== null, ready: round === null, 'with-keyboard': this.hasKeyboard };
    const card = html`<div class="card ${classMap(classes)}" part="card">
      <div class="content" .inert=${hasResult}>
        ${header(this.context.t, round && { commands: this.openCommands, home: this.askToLeave })}
        ${round ? this.renderRound(round) : this.renderStartArea()}
      </div>
      ${hasResult ? this.renderResult(round) : nothing}
    </div>`;
    return baseBox(this.context, html`${card} ${this.dialogs.content}`);
  }

  private get hasKeyboard(): boolean {
    return this.settings.screenKeyboard ?? true;
  }

  private renderStartArea(): TemplateResult {
    const { context, dialogs } = this;
    const menu = startView(context.t, {
      start: this.handleStart,
      settings: () => dialogs.open(() => this.renderSettings()),
      rules: () => dialogs.open(() => rulesDialog(this.context.t, this.closeDialog)),
      commands: this.openCommands,
    });
    return html`${menu}
      <div class="aside">
        <tetris-top-scores
          .context=${context}
          .list=${scoreListOf(this.storage, this.taskList.tasks)}
          .latest=${this.lastResult?.entry}
        ></tetris-top-scores>
      </div>`;
  }

  private renderSettings(): TemplateResult {
    const { t } = this.context;
    const configure = (changes: object): void => this.configure(changes);
    const content = html`<tetris-settings-form
      .context=${this.context}
      .game=${this}
      .groups=${[typingGroup(t, this.hasKeyboard, configure)]}
      .configure=${configure}
    ></tetris-settings-form>`;
    return plainDialog(t, { heading: menuNames(t).settings, content, close: this.closeDialog });
  }

  private renderRound(round: Round): TemplateResult {
    const { t } = this.context;
    const keyboard = html`<emmet-keyboard
      .context=${this.context}
      .task=${taskOf(round)}
      @edit=${({ detail }: CustomEvent<Edit>) => this.answerBox!.edit(detail)}
      @tap=${() => this.answerBox!.focus({ preventScroll: true })}
    ></emmet-keyboard>`;
    return html`<emmet-answer-box
        .context=${this.context}
        .task=${taskOf(round)}
        .caption=${progressText(t, round)}
        .last=${round.last}
        .feedback=${feedback(t, round)}
        .screenKeyboard=${this.hasKeyboard}
        @answer=${({ detail }: CustomEvent<string>) => this.submit(detail)}
      ></emmet-answer-box>
      ${statusBar(t, round)} ${this.hasKeyboard ? keyboard : nothing}`;
  }

  private renderResult(round: Round): TemplateResult {
    const { t } = this.context;
    const { entry, playEnd } = this.lastResult!;
    const view = { ...summaryOf(t, round), entry, again: this.handleStart, leave: this.handleLeave };
    return html`<div class="result-layer">
      <tetris-result-dialog .context=${this.context} .view=${view} .playEnd=${playEnd}>
        ${lastSolution(t, round)}
      </tetris-result-dialog>
    </div>`;
  }

  /** Null leads to the start area. */
  private setRound(round: Round | null): void {
    const isNewScreen = !round?.last;
    const hasEnded = round !== null && isOver(round);
    const hasFocus = this.matches(':focus-within');
    if (isNewScreen || round.solved !== this.round?.solved) {
      this.answerBox?.edit('clear');
      this.keyboard?.reset();
    }
    this.round = round;
    if (isNewScreen || hasEnded) this.dialogs.discard();
    // The control that had the focus is removed with the old screen.
    if (isNewScreen && hasFocus) void this.focusAfterRender();
    if (hasEnded) {
      const entry = scoreListOf(this.storage, round.tasks).enter(round.score);
      this.lastResult = { entry, playEnd: playEnded(hasFocus) };
    }
    this.publish();
  }

  private publish(): void {
    const state = this.round ? stateOf(this.round) : readyState(this.taskList.tasks.length);
    if (JSON.stringify(state) === JSON.stringify(this.snapshot)) return;
    this.snapshot = state;
    emit(this, 'emmet-state', state);
  }

  /** Safari gives a clicked button no focus, so the player's own start and leave always move the focus here. */
  private readonly handleStart = async (): Promise<void> => {
    this.start();
    await this.focusAfterRender();
    // The in-game keyboard is at the very bottom, where the window's edge may cut it off.
    if (this.round) this.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  };

  private readonly handleLeave = (): void => {
    this.abort();
    void this.focusAfterRender();
  };

  private readonly askToLeave = (): void =>
    this.dialogs.open(() =>
      leaveRoundQuestion(this.context.t, (yes) => (yes ? this.handleLeave() : this.closeDialog())),
    );

  private readonly openCommands = (): void =>
    this.dialogs.open(() => referenceDialog(this.context.t, this.closeDialog));

  private readonly closeDialog = (): void => {
    this.dialogs.close();
    if (this.round) void this.focusAfterRender();
  };

  private async focusAfterRender(): Promise<void> {
    await this.updateComplete;
    this.focus({ preventScroll: true });
  }
}
