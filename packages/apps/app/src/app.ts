import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import '@tetris-elements/announcer';
import '@tetris-elements/board';
import { hasOwnGoal, MODE_NAMES, RULE_SETS } from '@tetris-elements/engine';
import { TetrisGame } from '@tetris-elements/game';
import type { Presentation } from '@tetris-elements/ui/page';
import { isRunning, type GameState } from '@tetris-elements/protocol';
import '@tetris-elements/result';
import {
  BOARD_PARTS,
  colorStyles,
  dialogStyles,
  playStyles,
  RESULT_PARTS,
} from '@tetris-elements/tetris-ui/card';
import { hasScoreList } from '@tetris-elements/tetris-ui/scores';
import { resultLayerStyles } from '@tetris-elements/ui/result';
import { skin, skinStyles, unseenStyles } from '@tetris-elements/ui/theme';
import { cardHeader, cardStyles, rulesStyles } from '@tetris-elements/ui/widgets';
import { appCardStyles } from './card.styles.js';
import { chooserStyles } from './chooser.styles.js';
import { dialogFor } from './dialogs.js';
import { intro } from './intro.js';
import { launcher } from './launcher.js';
import { layoutStyles } from './layouts/index.js';
import { controls, panels, pauseMenu } from './round-view.js';
import { roundStyles } from './round.styles.js';
import { Screen } from './screen.js';
import { records, startArea, startMenu } from './start-area.js';
import { startAreaStyles } from './start-area.styles.js';
import { toolbar } from './toolbar.js';

/**
 * The whole game in one tag. It is a `<tetris-game>` that brings its own parts, so it has the same attributes,
 * commands, state and events.
 *
 * @tag tetris-app
 * @attr {boolean} standalone - The app has the window to itself: it fills it, grows with it, and has a button for the full screen.
 * @slot logo - Replaces the title.
 * @slot board - Replaces `<tetris-board>`.
 * @slot actions - The page's own buttons in the result, such as "Next".
 * @csspart base - The box around all that the element shows.
 * @csspart high-contrast - The same box, while the theme is `contrast`.
 * @csspart card - The game's card.
 * @csspart header - The row with the title and the toolbar.
 * @csspart title - The title.
 * @csspart toolbar - The buttons beside the title.
 * @csspart menu - The buttons of the start area and of the pause.
 * @csspart button - Any button of the app's own. Each is also `start`, `load`, `settings`, `rules`, `resume`, `restart`, `full-screen`, `mute`, `pause`, `save`, `home`, `quit`, `yes`, `no`, `watch`, `leave`, `undo`, `next-level`, `weaker`, `stronger`, `fold` or `again`.
 * @csspart message - Says whether saving has worked.
 * @csspart chooser - The choice of rules and mode, or the note on a loaded round.
 * @csspart option - A rule set or a mode's card in the chooser. Each also has its name, such as `modern` or `sprint`.
 * @csspart best - The player's best, on a mode's card.
 * @csspart opponent-choice - The choice of the opponent's level.
 * @csspart billing - The chosen rules and mode, above Start.
 * @csspart restart-warning - Says, in the pause, what a second restart costs.
 * @csspart launcher - The icon of the closed game.
 * @csspart hint - The hint of a player's first round.
 * @csspart notice - The trademark notice.
 * @csspart dialog - Any dialog. The app's own hold `dialog-heading` and `dialog-close`.
 * @csspart result - The figures of a finished round.
 * @csspart result-details - Its `result-chart` and `result-stats`. `result-unranked` is the note on a round played with help.
 * @csspart board - The `<tetris-board>`. It holds `field`, `piece`, `ghost`, `target`, `advice`, `meter`, `flash`, `feat`, `trail`, `burst`, `level-up` and `countdown`.
 * @csspart block - Any block of the field or the preview. Each is also `block-i`, `block-o` and so on.
 * @csspart preview - Each `<tetris-preview>`: one holds `preview-next`, the other `preview-hold`, and both a `preview-caption`.
 * @csspart opponent - The `<tetris-opponent>`. It holds `opponent-caption`, `opponent-field` and `opponent-meter`.
 * @csspart score - The `<tetris-score>`. It holds `score-figure`, `score-time`, `score-caption`, `score-value` and `score-progress`.
 * @csspart stats - The `<tetris-stats>` beside a running round. It holds `stats-stat`, `stats-caption` and `stats-value`.
 * @csspart controls - The `<tetris-controls>`. It holds `controls-button` and `controls-key`.
 * @csspart highscores - The `<tetris-highscores>` of the start area. It holds `highscores-scores`, `highscores-caption`, `highscores-list-name`, `highscores-score` and `highscores-button`.
 * @csspart highscores-history - The recent rounds in the start area. It holds `highscores-chart`.
 * @csspart highscores-entry - The name entry of the result.
 * @csspart saves-saved-round - A row of the list of saves. The list's buttons are `saves-button`.
 * @csspart settings-form - The settings. `settings-warning` says that they cannot be kept.
 * @csspart settings-sections - The box around the settings and their `settings-tabs`. Each of those is a `settings-tab`, and the chosen one `settings-current-tab`.
 * @csspart settings-group - A group of the settings. It holds `settings-heading`, `settings-row` and `settings-button`.
 * @csspart replay-bar - The controls of a replay. It holds `replay-button`, `replay-seek`, `replay-marks`, `replay-legend` and `replay-note`.
 * @cssprop --tetris-cell-size - The width of one cell. By default the app fits its container and the window.
 */
export class TetrisApp extends TetrisGame {
  static override styles = [
    skinStyles,
    unseenStyles,
    cardStyles,
    colorStyles,
    playStyles,
    appCardStyles,
    startAreaStyles,
    chooserStyles,
    roundStyles,
    layoutStyles,
    dialogStyles,
    resultLayerStyles,
    rulesStyles,
  ];

  @property({ type: Boolean, reflect: true }) standalone = false;

  private readonly screen: Screen = new Screen(this);
  private shownState?: GameState;
  private shownContext?: Presentation;

  constructor() {
    super();
    this.addEventListener('tetris-state', () => this.noticeState());
  }

  /**
   * What the game scrolls into view when the player starts a round.
   * @internal
   */
  get scrollTarget(): Element | null {
    return this.renderRoot.querySelector('.card');
  }

  /** Moves focus to the board, or to the result that lies over it. During play that closes any dialog. */
  override focus(options?: FocusOptions): void {
    const { status } = this.state;
    const root = this.shadowRoot;
    if (status === 'over') return root?.querySelector('tetris-result')?.focus();
    // Both would keep the focus from the board until the next render.
    if (status === 'playing') root?.querySelector('tetris-dialog')?.close();
    root?.querySelector('.table')?.removeAttribute('inert');
    super.focus(options);
  }

  protected override proceed(): void {
    if (this.state.status === 'ready') this.screen.start();
    else super.proceed();
  }

  protected override render(): TemplateResult {
    const { state, context, screen } = this;
    const showsRound = state.status !== 'ready' || hasOwnGoal(state) || !!state.piecesLeft;
    const closed = state.status === 'closed';
    const over = state.status === 'over';
    const resting = !isRunning(state) && !over;
    const showsRecords = resting && !state.loaded && (state.mode === 'sprint' || !showsRound);
    const hasList = hasScoreList(state);
    const looks = {
      resting,
      choosing: resting && !state.loaded && !state.fixed.includes('mode'),
      playing: state.status === 'playing',
      'without-scores': showsRecords && !hasList,
      holding: RULE_SETS[state.rules].hold,
      'with-intro': screen.hasIntro,
      ...Object.fromEntries(MODE_NAMES.map((mode) => [mode, mode === state.mode])),
    };
    // The parts stay while the game is closed, so that a save or a score under way is not cut off.
    return skin(
      context,
      html`${closed ? launcher(screen) : nothing}
        <div class="card ${classMap(looks)}" part="card" ?hidden=${closed}>
          <div class="table" .inert=${live(over)}>
            ${cardHeader('Tetris', toolbar(screen))}
            <div class="stage">
              ${resting ? startMenu(screen) : pauseMenu(screen)}
              <slot name="board"><tetris-board part="board" exportparts=${BOARD_PARTS}></tetris-board></slot>
            </div>
            ${records(screen, showsRecords && hasList)} ${showsRecords ? nothing : panels(screen)}
            ${screen.hasIntro ? intro(screen) : nothing} ${resting ? startArea(screen) : controls()}
          </div>
          <div class="result-layer" ?hidden=${!over}>
            <tetris-result watchable exportparts=${RESULT_PARTS}
              ><slot name="actions" slot="actions"></slot
            ></tetris-result>
          </div>
        </div>
        <tetris-announcer></tetris-announcer>
        ${dialogFor(screen)}`,
    );
  }

  /** The parts follow the round by themselves; the app renders only when its layout or its words change. */
  private noticeState(): void {
    const { state, context, shownState: before } = this;
    const sameStatus = state.status === before?.status;
    const sameLook =
      context === this.shownContext &&
      state.settings === before?.settings &&
      state.rules === before.rules &&
      state.mode === before.mode;
    this.shownState = state;
    this.shownContext = context;
    if (!sameStatus || !sameLook || state.status !== 'playing') this.requestUpdate();
    if (!sameStatus) this.screen.noticeStatus();
    if (state.roundNumber !== before?.roundNumber) this.screen.noticeNewRound();
    const leftScreen = !sameStatus || state.loaded !== before.loaded;
    if (!leftScreen || !this.shadowRoot?.activeElement) return;
    // Also without a user gesture, as from a gamepad: the focused button is about to go, and that would pause the round.
    if (state.status === 'playing') this.focus({ preventScroll: true });
    else if (!isRunning(state) && !state.outcome) void this.focusMainButton();
  }

  /** The button that ended a screen goes with it, so its focus passes to the next screen. */
  private async focusMainButton(): Promise<void> {
    await this.updateComplete;
    this.screen.focusMainButton();
  }
}
