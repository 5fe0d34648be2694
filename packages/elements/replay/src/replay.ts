import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { MODES } from '@tetris-elements/engine';
import type { CheckedReplay, Replay } from '@tetris-elements/formats';
import { whileConnected, type CommonSettings, type Presentation } from '@tetris-elements/ui/page';
import { GameLink, type GameState } from '@tetris-elements/protocol';
import { CoordinatorElement, Outbox } from '@tetris-elements/protocol/coordinating';
import { fileProblemText } from '@tetris-elements/tetris-ui/names';
import { COMMON_CHECKS } from '@tetris-elements/ui/guest';
import { skin, skinStyles } from '@tetris-elements/ui/theme';
import { changing } from '@tetris-elements/ui/widgets';
import type { BarView } from './bar-view.js';
import { bar } from './bar.js';
import { barStyles } from './bar.styles.js';
import { problemWith, type ReplayCommand } from './commands.js';
import { commentaryStyles } from './commentary.styles.js';
import { Loader } from './loader.js';
import { marksStyles } from './marks.styles.js';
import { replayStyles } from './replay.styles.js';
import { spectatorSettings, spectatorState } from './spectator.js';
import { stepByKey } from './steps.js';
import { canTakeOver, practiceRound, takeOver } from './takeover.js';
import { timelineStyles } from './timeline.styles.js';
import { Transport } from './transport.js';

/**
 * Plays a finished round again. Parts inside it, or linked to it by `for`, show it as they would show a game.
 * Its slider marks clears, new holes and finesse faults, it steps piece by piece, and it lets the player take over.
 * Its events don't bubble, so that they are never taken for those of a game around it.
 *
 * @tag tetris-replay
 * @attr {boolean} autoplay - Plays a replay as soon as it is set or opened.
 * @attr {boolean} playable - Offers "Play from here" outside a game, too. The page then handles `tetris-play-from`.
 * @fires {CustomEvent<{round: SavedRound}>} tetris-play-from - Outside a game, the player wants to take over. Send a game `load` with the round, and `start`.
 * @fires {CustomEvent<GameState>} tetris-state - The state has changed.
 * @fires {CustomEvent<{action: Action, applied: boolean}>} tetris-action - An action was tried.
 * @fires {CustomEvent<Lock>} tetris-lock - A piece has locked.
 * @fires {CustomEvent<{rows: number, incoming: boolean}>} tetris-attack - In a match, rows have been sent one way or the other.
 * @fires {CustomEvent<RoundResult>} tetris-over - The replay has played to its end.
 * @fires {CustomEvent<{code: string, message: string}>} tetris-error - A replay, attribute or command made no sense.
 * @slot - The parts that show the round. A `<tetris-board>` stands beside the others.
 * @csspart base - The box around all that the element shows.
 * @csspart high-contrast - The same box, while the theme is `contrast`.
 * @csspart stage - The box around the parts.
 * @csspart bar - The controls.
 * @csspart button - Any button. Each is also `toggle`, `previous`, `next`, `next-fault`, `play-from`, `more`, `export` or `import`.
 * @csspart seek - The slider.
 * @csspart marks - The clears, new holes and finesse faults on the slider.
 * @csspart commentary - The place that the `legend` and the `note` share.
 * @csspart legend - What the marks mean.
 * @csspart note - The note on the piece in play, during a pause. It holds `fault` if there was a shorter way.
 * @csspart time - The time played and the length.
 * @csspart speed - The choice of speed.
 * @csspart message - Why a replay was refused.
 */
export class TetrisReplay extends CoordinatorElement<CommonSettings> {
  static override styles = [
    skinStyles,
    replayStyles,
    barStyles,
    timelineStyles,
    marksStyles,
    commentaryStyles,
  ];

  /** What to show: a game's `replay`, or the content of an exported file. It is validated. */
  @property({ attribute: false }) replay: Replay | null = null;
  @property({ type: Boolean }) autoplay = false;
  @property({ type: Boolean }) playable = false;

  @state() private showsMore = false;

  private readonly transport = new Transport(() => this.change());
  private readonly outbox = new Outbox(this, { bubbles: false, composed: false });
  /** To the game around the replay. */
  private readonly link = new GameLink(this, {
    watch: ({ settings, status, task, undoable }) => [settings, status, task, undoable === null],
  });
  private readonly loader = new Loader(this, {
    change: (work) => this.change(work),
    show: (checked) => this.show(checked),
    report: (message) => this.report('invalid-replay', message),
  });
  /** Commands wait for the first update, and while a long replay is checked. */
  private readonly waiting: ReplayCommand[] = [];
  private hasBegun = false;
  private muted = false;
  private current: GameState | null = null;
  private publishedContext: Presentation | null = null;

  constructor() {
    super('tetris', COMMON_CHECKS);
    this.addEventListener('tetris-command', (event) => event.stopPropagation());
    whileConnected(this, (signal) => this.pauseWhenHidden(signal));
  }

  /** A frozen, plain snapshot, as a game has. */
  get state(): GameState {
    return (this.current ??= this.takeSnapshot());
  }

  /** Carries out a command. It waits if it comes before the first `tetris-state`, or while a long replay is checked. */
  send(command: ReplayCommand): void {
    this.waiting.push(command);
    this.change();
  }

  /**
   * A replay doesn't care where the focus is.
   * @internal
   */
  attach(): () => void {
    return () => {};
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.change();
  }

  protected override willUpdate(): void {
    this.hasBegun = true;
    this.change();
  }

  protected override render(): TemplateResult {
    const { context, barView } = this;
    const { replay } = barView;
    const { problem } = this.loader;
    const classes = {
      // Standing alone, it needs a surface of its own.
      framed: !this.link.game,
      troubled: problem !== null,
      loaded: replay !== null,
      match: replay !== null && MODES[replay.setup.mode].match,
    };
    const message = problem ? changing(fileProblemText(problem, context.t)) : nothing;
    return skin(
      context,
      html`<div
        class="player ${classMap(classes)}"
        @keydown=${(event: KeyboardEvent) => stepByKey(event, barView)}
      >
        <p class="message" part="message" role="alert">${message}</p>
        <div class="stage" part="stage" ?hidden=${!replay}><slot></slot></div>
        ${bar(barView, context.t)}
      </div>`,
    );
  }

  /** A listener may have set another replay during the update, which Lit then overlooks. */
  protected override updated(): void {
    if (this.loader.propertyHasChanged) this.requestUpdate();
  }

  protected override refresh(): void {
    super.refresh();
    this.change();
  }

  protected dispatchError(code: string, message: string): void {
    this.dispatchEvent(new CustomEvent('tetris-error', { detail: { code, message } }));
  }

  /** Brings the replay up to now, does the work, and tells the page what came of both. */
  private change(work?: () => void): void {
    if (!this.hasBegun) return;
    this.outbox.batch(() => {
      const barBefore = this.barSummary;
      this.transport.catchUp();
      const isNewReplay = this.loader.propertyHasChanged;
      // What has happened so far goes out ahead of what changes it.
      if (this.publishedContext && (isNewReplay || work || this.waiting.length)) this.publish();
      if (isNewReplay) this.loader.takeProperty();
      work?.();
      while (this.waiting.length && !this.loader.isChecking) this.run(this.waiting.shift()!);
      if (!this.isConnected) this.transport.pause();
      this.publish();
      if (this.barSummary !== barBefore) this.requestUpdate();
    });
  }

  private get barView(): BarView {
    const { replay, status, speed, round, moves } = this.transport;
    const { game } = this.link;
    const isPlayable = game ? canTakeOver(game, round.setup) : this.playable;
    return {
      replay,
      moves,
      checking: this.loader.isChecking,
      status,
      speed,
      elapsed: round.elapsed,
      locked: round.lockedPieces,
      showsMore: this.showsMore,
      playFromHere: isPlayable ? () => this.playFromHere() : undefined,
      send: (command) => this.send(command),
      open: (file) => void this.loader.open(file),
      toggleMore: () => (this.showsMore = !this.showsMore),
    };
  }

  /** Most changes only move a piece. The bar is rendered again when this text differs. */
  private get barSummary(): string {
    const { status, speed, round } = this.transport;
    return [
      status,
      speed,
      this.loader.isChecking,
      Math.floor(round.elapsed / 1000),
      round.lockedPieces,
    ].join();
  }

  private pauseWhenHidden(signal: AbortSignal): void {
    const pause = (): void => {
      if (this.ownerDocument.hidden) this.change(() => this.transport.pause());
    };
    this.ownerDocument.addEventListener('visibilitychange', pause, { signal });
  }

  private playFromHere(): void {
    this.change(() => this.transport.pause());
    if (this.transport.round.outcome) return;
    const round = practiceRound(this.transport.round);
    if (this.link.game) takeOver(this.link.game, round);
    else this.dispatchEvent(new CustomEvent('tetris-play-from', { detail: { round } }));
  }

  private run(command: ReplayCommand): void {
    const problem = problemWith(command);
    if (problem) this.report('invalid-command', problem);
    else if (command.type !== 'configure') this.transport.run(command);
    else if (this.link.game) this.link.game.send(command);
    else if (typeof command.settings?.muted === 'boolean') this.muted = command.settings.muted;
  }

  private show(checked: CheckedReplay | null): void {
    this.transport.load(checked);
    if (this.autoplay) this.transport.play();
  }

  private publish(): void {
    const { transport, current: before } = this;
    // Inside a game, its language and theme stand in for the element's own.
    this.context = this.link.game?.context ?? this.ownContext;
    const looksNew = this.context !== this.publishedContext;
    this.publishedContext = this.context;
    const { happenings, jumped } = transport.collect();
    const { elapsed } = transport.round;
    const state = this.takeSnapshot();
    // A snapshot leaves the running clock to its readers, but they must hear of a jump.
    this.current = jumped && state.elapsed !== elapsed ? Object.freeze({ ...state, elapsed }) : state;
    if (this.current !== before || looksNew) this.outbox.post('tetris-state', this.current);
    this.outbox.postHappenings(happenings, transport.round, state.stats);
    if (looksNew) this.requestUpdate();
  }

  private takeSnapshot(): GameState {
    const { transport, context, link, muted } = this;
    const settings = spectatorSettings(transport.round.setup, context, link.state?.settings, muted);
    return spectatorState(this.current, transport, settings);
  }
}
