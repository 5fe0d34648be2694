import { html, nothing, type TemplateResult } from 'lit';
import '@tetris-elements/announcer';
import '@tetris-elements/board';
import { TetrisGame } from '@tetris-elements/game';
import '@tetris-elements/highscores';
import type { Presentation } from '@tetris-elements/page';
import { isRunning, type GameState } from '@tetris-elements/protocol';
import { resultStyles } from '@tetris-elements/ui/dialogs';
import { skin, skinStyles } from '@tetris-elements/ui/theme';
import { cardHeader, cardStyles, rulesStyles } from '@tetris-elements/ui/widgets';
import { appStyles } from './app.styles.js';
import { chooserStyles } from './chooser.styles.js';
import { dialogFor } from './dialogs.js';
import { BOARD_PARTS, prefixed } from './exported-parts.js';
import { launcher } from './launcher.js';
import { controls, overlay, panels } from './round-view.js';
import { roundStyles } from './round.styles.js';
import { Screen } from './screen.js';
import { startArea, startMenu } from './start-area.js';
import { toolbar } from './toolbar.js';

/**
 * The whole game in one tag. It is a `<tetris-game>` that brings its own parts, so it has the same attributes,
 * commands, state and events.
 *
 * @tag tetris-app
 * @slot logo - Replaces the title.
 * @slot board - Replaces `<tetris-board>`.
 * @csspart base - The box around all that the element shows.
 * @csspart card - The game's card.
 * @csspart header - The row with the title and the toolbar.
 * @csspart title - The title.
 * @csspart toolbar - The buttons beside the title.
 * @csspart menu - The buttons of the start area and of the pause.
 * @csspart button - Any button of the app's own. Each is also `start`, `load`, `settings`, `rules`, `resume`, `mute`, `pause`, `save`, `home`, `quit`, `yes`, `no`, `watch`, `leave` or `again`.
 * @csspart message - Says whether saving has worked.
 * @csspart chooser - The choice of rules and mode, or the note on a loaded round.
 * @csspart launcher - The icon of the closed game.
 * @csspart hint - The hint of a player's first round.
 * @csspart notice - The trademark notice.
 * @csspart dialog - Any dialog. The app's own hold `dialog-heading` and `dialog-close`.
 * @csspart result - The figures of a finished round.
 * @csspart board - The `<tetris-board>`. It holds `field`, `piece`, `ghost`, `flash` and `feat`.
 * @csspart block - Any block of the field or the preview. Each is also `block-i`, `block-o` and so on.
 * @csspart preview - The `<tetris-preview>`. It holds `preview-next`, `preview-hold` and `preview-caption`.
 * @csspart score - The `<tetris-score>`. It holds `score-figure`, `score-time`, `score-caption` and `score-value`.
 * @csspart controls - The `<tetris-controls>`. It holds `controls-button` and `controls-key`.
 * @csspart highscores - The `<tetris-highscores>` of the start area. It holds `highscores-scores`, `highscores-caption`, `highscores-score` and `highscores-button`.
 * @csspart highscores-entry - The name entry of the result.
 * @csspart saves-saved-round - A row of the list of saves. The list's buttons are `saves-button`.
 * @csspart settings-form - The settings. `settings-warning` says that they cannot be kept.
 * @csspart settings-group - A group of the settings. It holds `settings-heading`, `settings-row` and `settings-button`.
 * @csspart replay-bar - The controls of a replay. Its buttons are `replay-button`.
 * @cssprop --tetris-cell-size - The width of one cell. By default the app fits its container and the window.
 */
export class TetrisApp extends TetrisGame {
  static override styles = [
    skinStyles,
    cardStyles,
    appStyles,
    chooserStyles,
    roundStyles,
    resultStyles,
    rulesStyles,
  ];

  private readonly screen = new Screen(this);
  private shownState?: GameState;
  private shownContext?: Presentation;

  constructor() {
    super();
    this.addEventListener('tetris-state', () => this.noticeState());
  }

  /** Moves focus to the board. During play that closes any dialog, since a modal one would keep the focus. */
  override focus(options?: FocusOptions): void {
    if (this.state.status === 'playing') this.shadowRoot?.querySelector('tetris-dialog')?.close();
    super.focus(options);
  }

  protected override render(): TemplateResult {
    const { state, context, screen } = this;
    const showsRound = state.status !== 'ready' || state.goalLines !== null || !!state.piecesLeft;
    const closed = state.status === 'closed';
    const resting = !isRunning(state) && !state.outcome;
    const showsScores = resting && !state.loaded && (state.mode === 'sprint' || !showsRound);
    // The parts stay while the game is closed, so that a save or a score under way is not cut off.
    return skin(
      context,
      html`${closed ? launcher(screen) : nothing}
        <div class="card ${resting ? 'resting' : ''}" part="card" ?hidden=${closed}>
          ${cardHeader('Tetris', toolbar(screen))}
          <div class="stage">
            ${resting ? startMenu(screen) : overlay(screen)}
            <slot name="board"><tetris-board part="board" exportparts=${BOARD_PARTS}></tetris-board></slot>
          </div>
          <tetris-highscores
            view="list"
            watchable
            part="highscores"
            exportparts="dialog,${prefixed('highscores', 'scores,caption,score,button')}"
            ?hidden=${!showsScores}
          ></tetris-highscores>
          ${showsScores ? nothing : panels(screen)} ${resting ? startArea(screen) : controls()}
        </div>
        <tetris-announcer></tetris-announcer>
        ${dialogFor(screen)}`,
    );
  }

  /** The parts follow the round by themselves; the app renders only when its layout or its words change. */
  private noticeState(): void {
    const { state, context, shownState: before } = this;
    const sameStatus = state.status === before?.status;
    const sameLook = context === this.shownContext && state.settings === before?.settings;
    this.shownState = state;
    this.shownContext = context;
    if (!sameStatus || !sameLook || state.status !== 'playing') this.requestUpdate();
    if (!sameStatus) this.screen.dialog = null;
    const leftScreen = !sameStatus || state.loaded !== before.loaded;
    if (!leftScreen || !this.shadowRoot?.activeElement) return;
    // Also without a user gesture, as from a gamepad: the focused button is about to go, and that would pause the round.
    if (state.status === 'playing') this.focus({ preventScroll: true });
    else if (!isRunning(state) && !state.outcome) void this.focusMainButton();
  }

  /** The button that ended a screen goes with it, so its focus passes to the next screen. */
  private async focusMainButton(): Promise<void> {
    await this.updateComplete;
    this.shadowRoot!.querySelector<HTMLElement>('.launcher, .menu button')?.focus();
  }
}
