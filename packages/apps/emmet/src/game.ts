import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { homeQuestion } from '@tetris-elements/ui/dialogs';
import { attribute, GuestElement } from '@tetris-elements/ui/guest';
import { ResultFrame, resultLayerStyles, resultStyles } from '@tetris-elements/ui/result';
import { nameEntryStyles, scoreListStyles } from '@tetris-elements/ui/scores';
import { formStyles, SettingsForm, type Configure } from '@tetris-elements/ui/settings';
import { skin, skinStyles, unseenStyles } from '@tetris-elements/ui/theme';
import { cardStyles, rulesStyles } from '@tetris-elements/ui/widgets';
import { AnswerBox } from './answer-box.js';
import { card } from './card.js';
import { codeStyles } from './code.styles.js';
import { gameStyles } from './game.styles.js';
import { Keyboard } from './keyboard.js';
import { keyboardStyles } from './keyboard.styles.js';
import { showDifference } from './play-view.js';
import { playStyles } from './play-view.styles.js';
import { referenceDialog } from './reference.js';
import { referenceStyles } from './reference.styles.js';
import { answered, isOver, newRound, type Round } from './round.js';
import { rulesDialog } from './rules-view.js';
import { Scores } from './scores.js';
import type { DialogName, Screen } from './screen.js';
import { SETTING_CHECKS, settingsDialog, type EmmetSettings } from './settings.js';
import { readyState, resultOf, stateOf, type EmmetState } from './state.js';
import { abbreviations, courseOf } from './tasks-attribute.js';

/**
 * A typing game that teaches the Emmet abbreviations of code editors.
 *
 * @tag emmet-game
 * @attr {string} tasks - A JSON array of at most 200 abbreviations that replaces the built-in course from the next start.
 * @fires {CustomEvent<EmmetState>} emmet-state - The state has changed.
 * @fires {CustomEvent<EmmetResult>} emmet-over - The round has been won or lost.
 * @fires {CustomEvent<{code: string, message: string}>} emmet-error - An attribute or a task made no sense.
 * @slot logo - Replaces the title.
 * @csspart base - The box around all that the element shows.
 * @csspart high-contrast - The same box, while the theme is `contrast`.
 * @csspart card - The game's card.
 * @csspart header - The row with the title and the toolbar.
 * @csspart menu - The buttons of the start area.
 * @csspart button - Any button but a key. Each also has a name, such as `start`, `commands`, `home` or `check`.
 * @csspart scores - The top 20.
 * @csspart box - The box of a task. It holds `sample`, `yours`, `feedback` and the text box, `answer`.
 * @csspart standing - The row under the box. It holds `score` and `lives`.
 * @csspart keyboard - The in-game keyboard.
 * @csspart key - Any of its keys.
 * @csspart reference - The list of commands.
 * @csspart dialog - Any dialog.
 * @cssprop --tetris-code-tag - Tag names. Code stands on `--tetris-field`.
 * @cssprop --tetris-code-attribute - Attribute names, and the ids and classes of an abbreviation.
 * @cssprop --tetris-code-value - Attribute values.
 * @cssprop --tetris-code-symbol - Emmet's symbols.
 * @cssprop --tetris-code-muted - Angle brackets, captions and tips.
 * @cssprop --tetris-code-line - The line between the sample and a wrong answer.
 * @cssprop --tetris-code-right - The verdict on a right answer.
 * @cssprop --tetris-code-wrong - The verdict on a wrong answer, and the place of the mistake.
 * @cssprop --tetris-code-font - The font family of code. It must be monospaced.
 */
export class EmmetGame extends GuestElement<EmmetSettings> {
  static override styles = [
    skinStyles,
    unseenStyles,
    cardStyles,
    rulesStyles,
    formStyles,
    scoreListStyles,
    nameEntryStyles,
    codeStyles,
    gameStyles,
    playStyles,
    keyboardStyles,
    referenceStyles,
    resultStyles,
    resultLayerStyles,
  ];

  /** Abbreviations that replace the built-in course from the next start. */
  @attribute(abbreviations) tasks!: readonly string[] | null;

  @state() private round: Round | null = null;
  @state() private dialog: DialogName | null = null;

  /** The tasks of the next round. */
  private course = courseOf(null);
  private snapshot = readyState(this.course.tasks.length);

  private readonly changeSettings: Configure = (changes) => this.configure(changes);
  private readonly answerBox = new AnswerBox(this, (answer) => this.submit(answer));
  private readonly keyboard = new Keyboard(this, this.answerBox);
  private readonly resultFrame = new ResultFrame(this);
  private readonly scores = new Scores(this);
  private readonly settingsForm = new SettingsForm(this, this.changeSettings);

  constructor() {
    super('emmet', SETTING_CHECKS);
  }

  /** A frozen snapshot of the round. */
  get state(): EmmetState {
    return this.snapshot;
  }

  /** Begins a round, unless one is being played. */
  start(): void {
    if (this.state.status !== 'playing') this.advance(newRound(this.course.tasks));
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

  /** Moves focus to the text box, to the result, or to Start while no round is on. */
  override focus(options?: FocusOptions): void {
    if (this.state.status === 'over') this.resultFrame.focus();
    else if (this.round) this.answerBox.focus(options);
    else this.shadowRoot?.querySelector<HTMLElement>('.menu button')?.focus(options);
  }

  protected override render(): TemplateResult {
    const { screen } = this;
    return skin(
      this.context,
      html`${card(screen, this.round)} ${keyed(this.dialog, this.renderDialog(screen))}`,
    );
  }

  protected override refresh(): void {
    super.refresh();
    this.requestUpdate();
    if (this.tasks === this.course.given) return;
    this.course = courseOf(this.tasks);
    this.publish();
    for (const { code, message } of this.course.errors) this.report(code, message);
  }

  protected dispatchError(code: string, message: string): void {
    emit(this, 'emmet-error', { code, message });
  }

  /** Null leads to the start area. */
  private advance(round: Round | null): void {
    const before = this.round;
    this.round = round;
    this.resultFrame.stopWaiting();
    if (!round?.last) this.showNewScreen();
    else {
      if (round.solved !== before?.solved) this.clearAnswer();
      if (isOver(round)) this.showResult(round);
      else void this.afterRender(() => showDifference(this.renderRoot));
    }
    this.publish();
  }

  private showNewScreen(): void {
    this.dialog = null;
    this.clearAnswer();
    // The control that ended a screen goes with it, so its focus passes on.
    if (this.matches(':focus-within')) void this.afterRender(() => this.focus({ preventScroll: true }));
  }

  private showResult(round: Round): void {
    this.dialog = null;
    this.scores.record(round);
    this.resultFrame.arrive(this.matches(':focus-within'));
  }

  private clearAnswer(): void {
    this.answerBox.clear();
    this.keyboard.reset();
  }

  private publish(): void {
    const state = this.round ? stateOf(this.round) : readyState(this.course.tasks.length);
    if (JSON.stringify(state) === JSON.stringify(this.snapshot)) return;
    this.snapshot = state;
    emit(this, 'emmet-state', state);
  }

  /** The dialog that the player has opened. */
  private renderDialog(screen: Screen): unknown {
    switch (this.dialog) {
      case 'commands':
        return referenceDialog(screen);
      case 'rules':
        return rulesDialog(screen);
      case 'settings':
        return settingsDialog(screen, this, this.settingsForm, this.changeSettings);
      case 'home':
        return homeQuestion(screen.t, (yes) => (yes ? screen.abort() : screen.open(null)));
      default:
        return nothing;
    }
  }

  private get screen(): Screen {
    // Safari gives a clicked button no focus, so a player's own step always brings it along.
    const withFocus = (step: () => void) => (): void => {
      step();
      void this.afterRender(() => {
        this.focus({ preventScroll: true });
        // The in-game keyboard is at the very bottom, where the window's edge may cut it off.
        if (this.round) this.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      });
    };
    return {
      t: this.context.t,
      tasks: this.course.tasks,
      answerBox: this.answerBox,
      keyboard: this.keyboard,
      scores: this.scores,
      resultFrame: this.resultFrame,
      screenKeyboard: this.chosen.screenKeyboard ?? true,
      start: withFocus(() => this.start()),
      abort: withFocus(() => this.abort()),
      open: (dialog) => {
        this.dialog = dialog;
        if (!dialog && this.round) void this.afterRender(() => this.focus({ preventScroll: true }));
      },
    };
  }

  private async afterRender(act: () => void): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    act();
  }
}

/** Not a method: there the reference's analyzer would list an event named `type`. */
function emit(target: EventTarget, type: string, detail: object): void {
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
