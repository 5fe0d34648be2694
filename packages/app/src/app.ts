import { html, nothing, type TemplateResult } from 'lit';
import '@tetris-elements/announcer';
import '@tetris-elements/board';
import { TetrisGame } from '@tetris-elements/game';
import '@tetris-elements/highscores';
import { isRunning, type GameState } from '@tetris-elements/protocol';
import '@tetris-elements/saves';
import '@tetris-elements/sound';
import { cardHeader, cardStyles } from '@tetris-elements/ui/card';
import type { Context } from '@tetris-elements/ui/context';
import { Lazy } from '@tetris-elements/ui/lazy';
import { skin, skinStyles } from '@tetris-elements/ui/skin';
import { appStyles } from './app.styles.js';
import { chooserStyles } from './chooser.styles.js';
import { BOARD_PARTS, prefixed } from './exported-parts.js';
import { Screen } from './screen.js';
import { quitButton, startArea, startMenu } from './start-area.js';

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
 * @csspart button - Any button of the app's own. Each also has a name, such as `start`, `pause`, `home` or `quit`.
 * @csspart chooser - The choice of rules and mode.
 * @csspart launcher - The icon of the closed game.
 * @csspart hint - The hint of a player's first round.
 * @csspart notice - The trademark notice.
 * @csspart dialog - Any dialog.
 * @csspart board - The `<tetris-board>`. Its own parts keep their names.
 * @csspart preview - The `<tetris-preview>`. Its own parts begin with `preview-`.
 * @csspart score - The `<tetris-score>`. Its own parts begin with `score-`.
 * @csspart controls - The `<tetris-controls>`. Its own parts begin with `controls-`.
 * @csspart highscores - The `<tetris-highscores>` of the start area. Its own parts begin with `highscores-`.
 * @cssprop --tetris-cell-size - The width of one cell. By default the app fits its container and the window.
 */
export class TetrisApp extends TetrisGame {
  static override styles = [skinStyles, cardStyles, appStyles, chooserStyles];

  private readonly screen = new Screen(this);
  /** All that the start area doesn't show. */
  private readonly roundView = new Lazy(this, () => import('./round-view.js'));
  private shownState?: GameState;
  private shownContext?: Context;

  constructor() {
    super();
    this.addEventListener('tetris-state', () => this.noticeState());
    // A player who comes near is about to start, and the round shouldn't wait for the network.
    for (const type of ['pointermove', 'pointerdown', 'focusin']) {
      this.addEventListener(type, () => void this.roundView.load(), { once: true });
    }
  }

  /** Moves focus to the board. During play that closes any dialog, since a modal one would keep the focus. */
  override focus(options?: FocusOptions): void {
    if (this.state.status === 'playing') this.shadowRoot?.querySelector('tetris-dialog')?.close();
    super.focus(options);
  }

  protected override render(): TemplateResult {
    const { state, context, screen } = this;
    const showsRound =
      state.status !== 'ready' || state.loaded || state.goalLines !== null || !!state.piecesLeft;
    const closed = state.status === 'closed';
    const round = showsRound || screen.dialog ? this.roundView.get() : this.roundView.module;
    const resting = !isRunning(state) && !(round && state.outcome);
    const showsScores = resting && !state.loaded && (state.mode === 'sprint' || !showsRound);
    const tools = html`<tetris-sound></tetris-sound> ${round?.pauseButton(screen)}
      <tetris-saves view="button"></tetris-saves> ${round?.homeButton(screen)} ${quitButton(screen)}`;
    // The parts stay while the game is closed, so that a save or a score under way is not cut off.
    return skin(
      context,
      html`${closed ? round?.launcher(screen) : nothing}
        <div class="card ${resting ? 'resting' : ''}" part="card" ?hidden=${closed}>
          ${cardHeader('Tetris', tools)}
          <div class="stage">
            ${resting ? startMenu(screen) : round?.overlay(screen)}
            <slot name="board"><tetris-board part="board" exportparts=${BOARD_PARTS}></tetris-board></slot>
          </div>
          <tetris-highscores
            view="list"
            watchable
            part="highscores"
            exportparts=${prefixed('highscores', 'scores,caption,score,button')}
            ?hidden=${!showsScores}
          ></tetris-highscores>
          ${showsScores ? nothing : round?.panels()}
          ${resting ? startArea(screen, round?.taskOf(screen)) : round?.controls()}
        </div>
        <tetris-announcer></tetris-announcer>
        ${round?.dialogFor(screen)}`,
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
    if (leftScreen && !isRunning(state) && !state.outcome && this.shadowRoot?.activeElement)
      void this.focusMainButton();
  }

  /** The button that ended a screen goes with it, so its focus passes to the next screen. */
  private async focusMainButton(): Promise<void> {
    if (this.state.status === 'closed') await this.roundView.load();
    await this.updateComplete;
    this.shadowRoot!.querySelector<HTMLElement>('.launcher, .menu button')?.focus();
  }
}
