import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import '@tetris-elements/announcer';
import '@tetris-elements/board';
import { TetrisGame } from '@tetris-elements/game';
import '@tetris-elements/layout';
import type { TetrisLayout } from '@tetris-elements/layout';
import { isRunning, playerStart, type Command, type GameState, type Replay } from '@tetris-elements/protocol';
import '@tetris-elements/result';
import { soundUrls, type SoundUrls } from '@tetris-elements/sound/sound-urls';
import { BOARD_PARTS, LAYOUT_PARTS } from '@tetris-elements/tetris-ui/card';
import { DialogController, leaveRoundQuestion } from '@tetris-elements/ui/dialogs';
import { attribute } from '@tetris-elements/ui/element';
import { nothingHasFocus, type Presentation } from '@tetris-elements/ui/page';
import { baseBox } from '@tetris-elements/ui/theme';
import { appStyles } from './app.styles.js';
import { quitQuestion, replayDialog } from './dialogs.js';
import { RESULT_PARTS } from './exported-parts.js';
import { closedIcon } from './launcher/closed-icon.js';
import { LauncherController } from './launcher/launcher-controller.js';
import './launcher/tile.js';
import './launcher/window.js';
import { dialogItems, startItems } from './menu-items.js';
import { modeProblem, modesReader, offerIn, withoutReader } from './offer.js';
import { roundScreen } from './round-screen.js';
import { scores, startScreen, startScreenClasses } from './start/start-screen.js';
import { hasFewTools } from './toolbar.js';

/** The introduction shows until this many pieces have locked. */
const INTRO_PIECES = 2;

/**
 * The whole game in one tag. It is a `<tetris-game>` that brings its own parts, menus and dialogs.
 *
 * @tag tetris-app
 * @attr {boolean} standalone - The app has the window to itself: it fills it, grows with it, and has a button for the full screen.
 * @attr {boolean} launcher - The app begins as its icon, and opens large over the page. It does so by itself in a box under 260 px. `standalone` turns both off. The commands `open`, `start`, `restart` and `resume` open its window, and `exit` closes it. Behind the icon, `state.status` begins as `ready`. In a window or frame under 300 px, a narrow app stays on the page.
 * @attr {string} modes - The only modes to offer, such as `sprint dig`. They are offered in this order, and a single one is fixed. The player's stored mode is chosen at first if it is among them, else that of `mode`. Without `modes`, all are offered.
 * @attr {string} without - What to leave out: any of `save`, `quit`, `settings`, `scores` and `sound`. `scores` also keeps results from being stored or sent. No stored setting changes.
 * @attr {string} sounds - A JSON object from an effect's name, or `music`, to the URL of the file that replaces ours.
 * @slot logo - Replaces the title.
 * @slot board - Replaces `<tetris-board>`.
 * @slot actions - The page's own buttons in the result, such as "Next".
 * @copy tetris-board csspart base high-contrast
 * @csspart card - The game's card.
 * @copy tetris-layout csspart stage restart-warning
 * @csspart header - The row with the title and the toolbar.
 * @csspart title - The title.
 * @csspart toolbar - The buttons beside the title.
 * @csspart menu - The buttons of the start area and of the pause.
 * @csspart button - Any button of the app's own. Each is also `start`, `load`, `settings`, `rules`, `resume`, `restart`, `full-screen`, `mute`, `pause`, `save`, `home`, `quit`, `close`, `yes`, `no`, `watch`, `leave`, `undo`, `next-level`, `weaker`, `stronger`, `fold` or `again`.
 * @csspart message - Says whether saving has worked.
 * @csspart chooser - The choice of rules and mode, or the note on a loaded round.
 * @csspart challenge - The note on a challenge, in the chooser.
 * @csspart variant - The note on the page's own rules, in the chooser.
 * @csspart option - A rule set or a mode's card in the chooser. Each also has its name, such as `modern` or `sprint`, and the chosen ones are `chosen-option`. It holds `option-name` and `option-summary`.
 * @csspart picture - The picture on a mode's card. Each is also `picture-marathon`, `picture-sprint` and so on.
 * @csspart best - The player's best, on a mode's card.
 * @csspart opponent-choice - The choice of the opponent's level.
 * @csspart start-area - The box on the field that holds the billing and the menu while no round runs.
 * @csspart billing - The chosen rules and mode, above Start. It holds `billing-mode`.
 * @csspart launcher - The icon of the closed game. One that opens a window holds `launcher-picture` and `launcher-label`.
 * @csspart window - The dialog in which the app opens over the page. Its background is the backdrop.
 * @csspart hint - The hint of a player's first round.
 * @csspart notice - The trademark notice.
 * @csspart dialog - Any dialog. The app's own hold `dialog-heading` and `dialog-close`.
 * @csspart result - The figures of a finished round.
 * @csspart result-details - The box of the round's chart, `result-chart`, and its figures, `result-stats`. `result-unranked` is the note on a round played with help.
 * @csspart board - The box around the field.
 * @copy tetris-board csspart field piece ghost target advice meter flash feat trail burst level-up countdown
 * @csspart block - Any block of the field or the preview. Each is also `block-i`, `block-o` and so on.
 * @csspart preview - The box of the next pieces, which holds `preview-next`, or of the held piece, which holds `preview-hold`. Each has a `preview-caption`.
 * @csspart opponent - The opponent's side of a match: the name `opponent-caption`, the `opponent-field`, and `opponent-meter`, the bar of rows that wait.
 * @csspart score - The round's figures. Each is a `score-figure` with a `score-caption`, a `score-value` and, if it has a goal, the bar `score-progress`. The clock is also `score-time`.
 * @csspart stats - The further figures beside a running round. Each is a `stats-stat` with a `stats-caption` and a `stats-value`.
 * @csspart controls - The buttons that steer the piece. Each is a `controls-button`, and the name of its key a `controls-key`.
 * @csspart highscores - The top 20 in the start area. Its panel `highscores-scores` holds `highscores-caption`, `highscores-list-name`, a `highscores-score` for each row, and each `highscores-button`.
 * @csspart highscores-history - The recent rounds in the start area. It holds `highscores-chart`.
 * @csspart highscores-entry - The name entry of the result.
 * @csspart saves-saved-round - A row of the list of saves. The list's buttons are `saves-button`.
 * @csspart settings-form - The settings. `settings-warning` says that they cannot be stored.
 * @csspart settings-sections - The box around the settings and their `settings-tabs`. Each of those is a `settings-tab`, and the chosen one `settings-current-tab`.
 * @csspart settings-group - A group of the settings. It holds `settings-heading`, `settings-row` and `settings-button`.
 * @csspart replay-bar - The controls of a replay. It holds `replay-button`, `replay-seek`, `replay-marks`, `replay-legend` and `replay-note`.
 * @cssprop {<length>} --tetris-cell-size - The width of one cell. By default the app fits its container and the window.
 * @copy tetris-layout cssprop --tetris-page-bar
 */
export class TetrisApp extends TetrisGame {
  static override styles = appStyles;

  @property({ type: Boolean, reflect: true }) standalone = false;
  @property({ type: Boolean, reflect: true }) launcher = false;
  @attribute(modesReader) modes!: string | null;
  @attribute(withoutReader) without!: string | null;
  @attribute(soundUrls) sounds!: SoundUrls | null;

  /** What is in force: the translator `t`, the `theme`, the `scale` in percent and the `storage` name. */
  @state() declare context: Presentation;

  /** The last state that changed more than the round's field and figures. The parts follow those by themselves. */
  @state() private shownState?: GameState;
  @state() private introPiecesLeft = 0;
  /** The replay dialog can open a file by itself, so this comes from the replay's state. */
  @state() private replayIsMatch = false;

  @query('tetris-layout') private readonly layout!: TetrisLayout | null;

  private readonly dialogs = new DialogController(this, this);
  private readonly launcherController = new LauncherController(this, {
    showNow: () => {
      this.dialogs.discard();
      this.performUpdate();
    },
    focusView: () => void this.focusView(),
  });

  constructor() {
    super();
    this.addEventListener('tetris-state', () => this.handleState());
    this.addEventListener('tetris-lock', () => this.introPiecesLeft && this.introPiecesLeft--);
    this.addEventListener('tetris-watch', ({ detail }) => this.openReplay(detail.replay));
    this.addEventListener('tetris-enter', (event) => {
      const isIcon = this.launcherController.view === 'icon';
      if (!isIcon && this.state.status !== 'ready') return;
      event.preventDefault();
      if (isIcon) this.send({ type: 'open' });
      else this.start();
    });
  }

  /**
   * What the game scrolls into view when the player starts a round.
   * @internal
   */
  get scrollTarget(): Element | null {
    return this.layout;
  }

  /** @internal */
  get coversPage(): boolean {
    return this.launcherController.view === 'window';
  }

  /** Carries out a command, such as `{type: 'start'}`. `open`, and any command that begins play, also open the app from its icon. */
  override send(command: Command): void {
    this.launcherController.prepareFor(command?.type);
    super.send(command);
  }

  /** Moves focus to the board, to the result that lies over it, or to the icon. During play that closes any dialog. */
  override focus(options?: FocusOptions): void {
    const { status } = this.state;
    if (this.launcherController.view === 'icon')
      return this.shadowRoot?.querySelector<HTMLElement>('tetris-app-tile')?.focus(options);
    // The tag itself is inert behind its window, so the focus waits for the board.
    if (this.coversPage && !this.layout?.hasUpdated) return;
    if (status === 'over') return this.shadowRoot?.querySelector('tetris-result')?.focus();
    // Until the next render, an open dialog would keep the focus from the board.
    if (status === 'playing') this.shadowRoot?.querySelector('tetris-dialog')?.close();
    super.focus(options);
  }

  protected override get conflict(): string | undefined {
    return modeProblem(this.attributeValues) ?? super.conflict;
  }

  protected override get roundValues(): Record<string, unknown> {
    return { ...super.roundValues, ...offerIn(this.attributeValues) };
  }

  protected override render(): TemplateResult {
    const { state, context, dialogs, launcherController } = this;
    const { view } = launcherController;
    const actions = { start: () => this.start(), watchFile: () => this.openReplay(null) };
    const isClosed = state.status === 'closed';
    const showsStart = isClosed || state.status === 'ready';
    // A closed game hides its parts and keeps them, so that they can finish storing a save or a score.
    const content = html`${isClosed && view === 'page' ? closedIcon(context.t, () => this.send({ type: 'open' })) : nothing}
      <tetris-layout
        class=${classMap(showsStart ? startScreenClasses(state) : { playing: state.status === 'playing' })}
        exportparts=${LAYOUT_PARTS}
        ?hidden=${isClosed || view === 'icon'}
        .pauseItems=${state.restartAsked ? [] : dialogItems(this, dialogs)}
        @pointer-choice=${this.focusView}
      >
        ${this.header()}
        <slot name="board" slot="board"
          ><tetris-board part="board" exportparts=${BOARD_PARTS}></tetris-board
        ></slot>
        ${scores(state)}
        ${showsStart ? startScreen(this, startItems(this, dialogs, actions)) : roundScreen(this, this.introPiecesLeft > 0 && isRunning(state))}
        <tetris-result watchable exportparts=${RESULT_PARTS}
          ><slot name="actions" slot="actions"></slot
        ></tetris-result>
      </tetris-layout>
      <tetris-announcer></tetris-announcer>
      ${dialogs.content}`;
    // The icon stays while the window is open, so that the page doesn't move.
    return html`${view === 'page' ? nothing : html`<tetris-app-tile></tetris-app-tile>`}
      <tetris-app-window
        ?open=${view === 'window'}
        @dismiss=${launcherController.pauseOrClose}
        @forced-close=${launcherController.close}
        ><div class="page in-${view}">${baseBox(context, content)}</div></tetris-app-window
      >`;
  }

  /** The board can take the focus only when the layout has rendered too. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    await this.layout?.updateComplete;
    return isComplete;
  }

  private header(): TemplateResult {
    const isShort = hasFewTools(this.state, this.coversPage);
    return html`<div slot="header" class="header ${isShort ? 'few-tools' : ''}" part="header">
      <slot name="logo"><span class="title" part="title">Tetris</span></slot>
      <div class="tools" part="toolbar">
        <tetris-app-toolbar
          .standalone=${this.standalone}
          .inWindow=${this.coversPage}
          @close=${this.launcherController.close}
          @home=${() => this.leaveRound('abort', leaveRoundQuestion)}
          @quit=${() => this.leaveRound('exit', quitQuestion)}
        ></tetris-app-toolbar>
      </div>
    </div>`;
  }

  private start(): void {
    const { hint: wantsIntro } = this.state.settings;
    if (wantsIntro) this.send({ type: 'configure', settings: { hint: false } });
    this.send(playerStart(this.state));
    this.introPiecesLeft = wantsIntro ? INTRO_PIECES : 0;
  }

  /** A running round would be lost, so the player is asked first. */
  private leaveRound(type: 'abort' | 'exit', question: typeof leaveRoundQuestion): void {
    if (!isRunning(this.state)) return this.send({ type });
    this.dialogs.open(() =>
      question(this.context.t, (yes) => (yes ? this.send({ type }) : this.dialogs.close())),
    );
  }

  private openReplay(replay: Replay | null): void {
    this.dialogs.open(() =>
      replayDialog(this.context.t, {
        replay,
        isMatch: this.replayIsMatch,
        onState: ({ detail }) => (this.replayIsMatch = Boolean(detail.opponent)),
        close: this.dialogs.close,
      }),
    );
  }

  private handleState(): void {
    const { state, shownState: before } = this;
    const isSameRound = state.roundNumber === before?.roundNumber;
    const isSameStatus = state.status === before?.status;
    const isSameOffer = state.settings === before?.settings && state.offer === before.offer;
    if (state.status === 'playing' && isSameStatus && isSameRound && isSameOffer) return;
    this.shownState = state;
    // A restart doesn't bring the introduction again.
    if (!isSameRound) this.introPiecesLeft = 0;
    if (!isSameStatus) this.dialogs.discard();
    const isNewScreen = !isSameStatus || state.loaded !== before.loaded;
    if (!isNewScreen || !this.shadowRoot?.activeElement) return;
    // The focused button is about to be removed, which would pause the round. This also covers a start by gamepad.
    if (state.status === 'playing') this.focus({ preventScroll: true });
    else if (!isRunning(state) && !state.outcome) void this.focusView();
  }

  /** Focuses Start, so that Enter starts the round. On other screens it focuses the icon, the board or the result. */
  private async focusView(): Promise<void> {
    await this.updateComplete;
    // If a button of the page has opened the window, the browser has given the focus back to it.
    if (!nothingHasFocus(this) && !this.contains((this.getRootNode() as Document).activeElement)) return;
    const button = this.renderRoot.querySelector<HTMLElement>(
      '.launcher, :not([hidden]) > tetris-app-start-menu',
    );
    (button ?? this).focus({ preventScroll: true });
  }
}
