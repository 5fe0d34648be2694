import type { TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { readJsonFile, type FileProblem } from '@tetris-elements/files';
import { FILE_LIMIT, type CheckedReplay, type Problem, type Replay } from '@tetris-elements/formats';
import { whileConnected, type CommonSettings, type Presentation } from '@tetris-elements/page';
import { GameLink, type GameState } from '@tetris-elements/protocol';
import { announceCoordinator, isFor, Outbox, snapshot } from '@tetris-elements/protocol/coordinating';
import { Checker } from '@tetris-elements/tetris-ui/replays';
import { COMMON_CHECKS, GuestElement } from '@tetris-elements/ui/guest';
import { skin, skinStyles } from '@tetris-elements/ui/theme';
import { barStyles } from './bar.styles.js';
import { bar } from './bar.js';
import { faultIn, type ReplayCommand } from './commands.js';
import { replayStyles } from './replay.styles.js';
import { spectatorSettings } from './spectator.js';
import { canTakeOver, practiceRound, takeOver } from './takeover.js';
import { Transport } from './transport.js';
import type { View } from './view.js';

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
export class TetrisReplay extends GuestElement<CommonSettings> {
  static override styles = [skinStyles, replayStyles, barStyles];

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id'];
  }

  /** What to show: a game's `replay`, or the content of an exported file. It is validated. */
  @property({ attribute: false }) replay: Replay | null = null;
  @property({ type: Boolean }) autoplay = false;
  @property({ type: Boolean }) playable = false;

  @state() private problem: Problem | FileProblem | null = null;
  @state() private showsMore = false;

  private readonly transport = new Transport(() => this.change());
  private readonly outbox = new Outbox(this, { bubbles: false, composed: false });
  /** To the game around the replay. */
  private readonly link = new GameLink(this, {
    watch: ({ settings, status, task, undoable }) => [settings, status, task, undoable === null],
  });
  private readonly checker = new Checker();
  /** Commands wait for the first update, and while a long replay is checked. */
  private readonly waiting: ReplayCommand[] = [];
  private hasBegun = false;

  /** The last value of `replay`, and what is left of it after validation. */
  private taken: unknown = null;
  private shown: Replay | null = null;
  private muted = false;
  private current: GameState | null = null;
  private publishedContext: Presentation | null = null;

  constructor() {
    super('tetris', COMMON_CHECKS);
    this.addEventListener('tetris-command', (event) => {
      event.stopPropagation();
      if (isFor(this, event)) this.send(event.detail);
    });
    whileConnected(this, (signal) =>
      this.ownerDocument.addEventListener(
        'visibilitychange',
        () => this.ownerDocument.hidden && this.change(() => this.transport.pause()),
        { signal },
      ),
    );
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

  override connectedCallback(): void {
    super.connectedCallback();
    announceCoordinator(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.change();
    announceCoordinator(this);
  }

  override attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    super.attributeChangedCallback(name, before, value);
    if (name === 'id' && this.isConnected) announceCoordinator(this);
  }

  protected override willUpdate(): void {
    this.hasBegun = true;
    this.change();
  }

  protected override render(): TemplateResult {
    const { status, speed, round, moves } = this.transport;
    const { game } = this.link;
    const isPlayable = game ? canTakeOver(game, round.setup) : this.playable;
    const view: View = {
      replay: this.shown,
      moves,
      problem: this.problem,
      checking: this.checker.isBusy,
      status,
      speed,
      elapsed: round.elapsed,
      locked: round.lockedPieces,
      framed: !game,
      showsMore: this.showsMore,
      playFromHere: isPlayable ? () => this.playFromHere() : undefined,
      send: (command) => this.send(command),
      open: (file) => void this.open(file),
      toggleMore: () => (this.showsMore = !this.showsMore),
    };
    return skin(this.context, bar(view, this.context.t));
  }

  /** A listener may have set another replay during the update, which Lit then overlooks. */
  protected override updated(): void {
    if (!Object.is(this.replay, this.taken)) this.requestUpdate();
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
      const barBefore = this.barShows;
      this.transport.catchUp();
      const isNewReplay = !Object.is(this.replay, this.taken);
      // What has happened so far goes out ahead of what changes it.
      if (this.publishedContext && (isNewReplay || work || this.waiting.length)) this.publish();
      if (isNewReplay) this.takeProperty();
      work?.();
      while (this.waiting.length && !this.checker.isBusy) this.run(this.waiting.shift()!);
      if (!this.isConnected) this.transport.pause();
      this.publish();
      if (this.barShows !== barBefore) this.requestUpdate();
    });
  }

  private get barShows(): string {
    const { status, speed, round } = this.transport;
    return [status, speed, this.checker.isBusy, Math.floor(round.elapsed / 1000), round.lockedPieces].join();
  }

  private playFromHere(): void {
    this.change(() => this.transport.pause());
    if (this.transport.round.outcome) return;
    const round = practiceRound(this.transport.round);
    if (this.link.game) takeOver(this.link.game, round);
    else this.dispatchEvent(new CustomEvent('tetris-play-from', { detail: { round } }));
  }

  private run(command: ReplayCommand): void {
    const fault = faultIn(command);
    if (fault) this.report('invalid-command', fault);
    else if (command.type !== 'configure') this.transport.run(command);
    else if (this.link.game) this.link.game.send(command);
    else if (typeof command.settings?.muted === 'boolean') this.muted = command.settings.muted;
  }

  private takeProperty(): void {
    this.taken = this.replay;
    this.problem = null;
    this.checker.stop();
    const before = this.shown;
    if (this.taken != null) this.check(this.taken);
    // Unless the new one is on show already.
    if (this.shown === before) this.unload();
  }

  /** A bad file leaves the replay that is on show. */
  private async open(file: File): Promise<void> {
    const json = await readJsonFile(file, FILE_LIMIT);
    if (json.ok) this.change(() => this.check(json.value, (replay) => (this.taken = this.replay = replay)));
    else this.refuse(json);
  }

  private check(value: unknown, accepted?: (replay: Replay) => void): void {
    void this.checker.check(value, (result) =>
      this.change(() => {
        this.requestUpdate();
        if (!result.ok) return this.refuse(result);
        accepted?.(result.value.replay);
        this.show(result.value);
      }),
    );
  }

  private unload(): void {
    this.shown = null;
    this.transport.load(null);
  }

  private show(checked: CheckedReplay): void {
    this.shown = checked.replay;
    this.problem = null;
    this.transport.load(checked);
    if (this.autoplay) this.transport.play();
  }

  private refuse({ problem, detail = '' }: { problem: Problem | FileProblem; detail?: string }): void {
    this.problem = problem;
    this.report('invalid-replay', `The replay cannot be shown (${problem}). ${detail}`.trim());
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
    const { round, status, speed, chronicle } = this.transport;
    return snapshot(this.current, round, {
      status,
      speed,
      reveal: this.shown ? 'all' : 'nothing',
      loaded: status === 'ready' && this.shown !== null,
      saving: false,
      keyboard: 'off',
      settings: spectatorSettings(round.setup, this.context, this.link.state?.settings, this.muted),
      fixed: ['rules', 'mode', 'startLevel'],
      task: null,
      chronicle,
      countdown: 0,
      roundNumber: 0,
      undoable: null,
      hintable: false,
      hint: null,
      outlook: null,
      restartAsked: false,
    });
  }
}
