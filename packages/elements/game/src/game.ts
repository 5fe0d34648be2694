import { html, type CSSResultGroup, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Bot } from '@tetris-elements/bots';
import { failureWords } from '@tetris-elements/bots/hosting';
import { type GoalFeat, type Round } from '@tetris-elements/engine';
import { writeReplay, type Replay } from '@tetris-elements/formats';
import type { Presentation } from '@tetris-elements/ui/page';
import {
  KEYBOARD_MODES,
  playerStart,
  setsPuzzle,
  type Command,
  type Coordinator,
  type GameState,
  type KeyboardMode,
  type ModeName,
  type PartOptions,
  type RulesName,
  type Settings,
  type Task,
} from '@tetris-elements/protocol';
import { CoordinatorElement, Outbox, snapshot } from '@tetris-elements/protocol/coordinating';
import { attribute, flag, keyword } from '@tetris-elements/ui/guest';
import { Adviser } from './adviser.js';
import { problemWith } from './command-checks.js';
import { Commander } from './commander.js';
import { gameStyles } from './game.styles.js';
import { Player } from './player.js';
import { Rival } from './rival.js';
import { featProblem, roundAttribute, setupIn } from './round-attributes.js';
import { Session } from './session.js';
import { repeatOf, SETTING_CHECKS } from './settings.js';
import { SettingsResolver } from './settings-resolver.js';

/** What a container sets in place of the round attributes and `assist`. */
export interface PageRound {
  readonly setup: Task;
  /** Whether undo and hints are offered, in a mode that has them. */
  readonly allowsHelp: boolean;
}

/**
 * Owns the round and the clock, and draws nothing. Parts inside it, or linked to it by `for`, show its state
 * and send it commands.
 *
 * @tag tetris-game
 * @attr {'bib' | 'modern'} rules - The rule set.
 * @attr {'marathon' | 'sprint' | 'ultra' | 'relaxed' | 'dig' | 'versus'} mode - What ends the round.
 * @attr {number} start-level - The speed to begin with, 1 to 20.
 * @attr {number} opponent - The level of the built-in bot in `versus`, 1 to 10.
 * @attr {string} seed - Any text; it gives the same pieces on every computer.
 * @attr {string} queue - Piece letters that are dealt before the bag, as `IOT` or `I, O, T`; at most 1,000.
 * @attr {string} start-board - The bottom rows of a start position, top first, split by white space or `/`.
 * @attr {number} goal-lines - Makes a puzzle that is won at this many lines, 1 to 9,999.
 * @attr {'four' | 't-spin' | 'perfect-clear'} goal-feat - Makes a puzzle that is won by this feat, and by `goal-lines` if it has those too.
 * @attr {number} piece-limit - Makes a puzzle that is lost when this many pieces have locked, 1 to 9,999.
 * @attr {boolean} assist - Allows undo and hints in a puzzle.
 * @attr {'focus' | 'page' | 'off'} keyboard - When keys reach the game.
 * @fires {CustomEvent<GameState>} tetris-state - The state has changed.
 * @fires {CustomEvent<{action: Action, applied: boolean}>} tetris-action - An action was tried.
 * @fires {CustomEvent<Lock>} tetris-lock - A piece has locked.
 * @fires {CustomEvent<{rows: number, incoming: boolean}>} tetris-attack - In `versus`, rows have been sent one way or the other.
 * @fires {CustomEvent<RoundResult>} tetris-over - The round has been won or lost.
 * @fires {CustomEvent<null>} tetris-exit - The player has quit.
 * @fires {CustomEvent<SaveRequest>} tetris-save - A round wants storing; the first to call `respondWith` does it.
 * @fires {CustomEvent<SaveOutcome>} tetris-saved - A save has worked or failed.
 * @fires {CustomEvent<{topic: Reading}>} tetris-read - The player wants something read aloud.
 * @fires {CustomEvent<{code: string, message: string}>} tetris-error - An attribute, command or file made no sense, or a bot has failed.
 * @slot - The game's parts, and anything else.
 */
export class TetrisGame extends CoordinatorElement<Settings> implements Coordinator {
  static override styles: CSSResultGroup = gameStyles;

  @roundAttribute rules!: RulesName;
  @roundAttribute mode!: ModeName;
  @roundAttribute startLevel!: number;
  @roundAttribute opponent!: number;
  @roundAttribute seed!: string | null;
  @roundAttribute queue!: string | null;
  @roundAttribute startBoard!: string | null;
  @roundAttribute goalLines!: number | null;
  @roundAttribute goalFeat!: GoalFeat | null;
  @roundAttribute pieceLimit!: number | null;
  @attribute(flag) assist!: boolean;
  @attribute(keyword(KEYBOARD_MODES)) keyboard!: KeyboardMode;

  /** A bot that takes the place of the built-in one from the next match on. It plays at the pace of the `opponent` level. */
  @property({ attribute: false }) opponentBot: Bot | null = null;

  private readonly choices: SettingsResolver = new SettingsResolver(
    this,
    () => this.pageSetup,
    () => Boolean(this.opponentBot),
  );
  private readonly outbox = new Outbox(this);
  private readonly player: Player = new Player(this, () => this.handleEnter());
  private readonly session = new Session(() => {
    this.change();
    this.player.pauseIfUnseen();
  });
  private readonly adviser = new Adviser((work) => this.change(work));
  private readonly rival = new Rival(this.session, {
    standIn: () => ({ bot: this.opponentBot, level: this.state.settings.opponent }),
    change: (work) => this.change(work),
    report: (failure) => this.report('bot-failed', failureWords(failure, this.context.t)),
  });
  private readonly commander: Commander = new Commander(this.session, this.outbox, {
    newRound: () => this.choices.newRound(),
    rememberLoaded: (setup) => this.choices.setLoadedSetup(setup),
    change: (work) => this.change(work),
    configure: (changes) => {
      this.choices.handleConfigure(changes);
      this.configure(changes);
    },
    report: (code, message) => this.report(code, message),
    canPlay: () => (this.container ?? this).isConnected,
    allowsHelp: () => this.allowsHelp,
    askForHint: (round) => this.adviser.ask(round, this.state.settings.previews),
    personActs: () => this.player.acts,
    enterPlay: (afterSave) => this.player.enterPlay(afterSave),
  });

  private containerElement: Coordinator | null = null;
  private givenRound: PageRound | null = null;
  private current: GameState | null = null;
  private publishedContext: Presentation | null = null;
  private reportedFeatProblem?: string | undefined;
  private lastFinished: Round | null = null;

  constructor() {
    super('tetris', SETTING_CHECKS);
    this.outbox.onResult = (result) => this.player.parts.forEach((part) => part.onResult?.(result));
  }

  /**
   * An element that has this game in its shadow root and represents it on the page. Parts link to the container, and
   * events are dispatched on it. Its keys, focus and `context` count as the game's. Set it before the game is connected.
   * @internal
   */
  get container(): Coordinator | null {
    return this.containerElement;
  }

  set container(container: Coordinator) {
    this.containerElement = this.outbox.sender = container;
  }

  /**
   * Replaces the round attributes and `assist`. Setting it also rereads the settings and the container's `context`.
   * @internal
   */
  set pageRound(round: PageRound) {
    this.givenRound = round;
    this.refresh();
  }

  /** A frozen, plain snapshot of the game. */
  get state(): GameState {
    return (this.current ??= this.takeSnapshot());
  }

  /** The round that ended last, for `<tetris-replay>`. Null if there is none or it was too long to record. */
  get replay(): Replay | null {
    return this.lastFinished && writeReplay(this.lastFinished);
  }

  /** @internal */
  get hasKeys(): boolean {
    return this.player.hasKeys;
  }

  /** Carries out a command. `state` has changed when the call returns. */
  send(command: Command): void {
    const problem = problemWith(command);
    if (problem) return this.report('invalid-command', problem);
    this.player.noticeCommand(command);
    this.change(() => this.commander.run(command));
  }

  /** Moves focus to the board. */
  override focus(options?: FocusOptions): void {
    this.player.focusField(options);
  }

  /** @internal */
  attach(part: HTMLElement, options: PartOptions): () => void {
    return this.player.attach(part, options);
  }

  /**
   * Brings the round up to now, and holds all events back until `work` has returned.
   * @internal
   */
  batch(work: () => void): void {
    this.change(work);
  }

  override attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    super.attributeChangedCallback(name, before, value);
    // A script that sets both may not have got to the other yet.
    if (name === 'goal-feat' || name === 'rules') queueMicrotask(() => this.checkFeat());
  }

  /** As much of the next round as the page lays down. A subclass calls `refresh` when that changes. */
  protected get pageSetup(): Task {
    return this.givenRound?.setup ?? setupIn(this.given);
  }

  /** Whether undo and hints are offered, in a mode that has them. */
  protected get allowsHelp(): boolean {
    return this.givenRound?.allowsHelp ?? (this.assist || !setsPuzzle(this.pageSetup));
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    if (changes.has('opponentBot') && (this.hasUpdated || this.opponentBot)) this.refresh();
  }

  protected override render(): unknown {
    return html`<slot></slot>`;
  }

  /** What Enter does while no round is played. */
  protected proceed(): void {
    const { status } = this.state;
    const host = this.container ?? this;
    if (status === 'closed') host.send({ type: 'open' });
    else host.send(status === 'paused' ? { type: 'resume' } : playerStart(this.state));
  }

  protected override refresh(): void {
    this.change(() => {
      super.refresh();
      this.context = this.container?.context ?? this.ownContext;
      this.choices.clearCache();
    });
  }

  protected dispatchError(code: string, message: string): void {
    this.outbox.post('tetris-error', { code, message });
  }

  private handleEnter(): void {
    const event = new Event('tetris-enter', { cancelable: true });
    if ((this.container ?? this).dispatchEvent(event)) this.proceed();
  }

  private checkFeat(): void {
    const problem = featProblem(this.given);
    if (problem && problem !== this.reportedFeatProblem) this.report('invalid-attribute', problem);
    this.reportedFeatProblem = problem;
  }

  /** Brings the round up to now, does the work, and tells the page what came of both. */
  protected change(work?: () => void): void {
    const { session } = this;
    this.outbox.batch(() => {
      session.catchUp();
      if (session.status === 'over') this.publish();
      work?.();
      this.rival.follow();
      this.publish();
    });
  }

  private publish(): void {
    const { session, current: before } = this;
    if (session.status === 'over') this.lastFinished = session.round;
    this.adviser.follow(session.status === 'playing' ? session.round : null);
    this.current = this.takeSnapshot();
    session.setHandling(repeatOf(this.current.settings), this.current.settings.softDrop);
    if (this.current !== before || this.context !== this.publishedContext) {
      this.publishedContext = this.context;
      this.outbox.post('tetris-state', this.current);
    }
    this.outbox.postHappenings(
      session.collect(),
      session.round!,
      this.current.stats,
      session.status === 'over' ? this.choices.pageSetupFor(session.round!.setup.mode) : undefined,
    );
    this.commander.followUp();
  }

  private takeSnapshot(): GameState {
    const { status, round, chronicle, countdown, roundNumber } = this.session;
    const shown = round ?? this.choices.newRound();
    const inForce = this.choices.resolve(round?.setup.rules);
    return snapshot(this.current, shown, {
      ...inForce,
      again: this.choices.choicesToRepeat(inForce),
      status,
      reveal: status === 'paused' || status === 'closed' ? 'nothing' : round ? 'all' : 'field',
      chronicle,
      countdown,
      roundNumber,
      speed: countdown ? 0 : 1,
      undoable: this.commander.undoable(shown),
      hintable: this.commander.hintable(shown),
      ...this.adviser.advice,
      restartAsked: this.commander.restartAsked,
      loaded: status === 'ready' && round !== null,
      saving: this.commander.saving,
      keyboard: this.keyboard,
    });
  }
}
