import { html, type CSSResultGroup, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { MODES, type GoalFeat, type ModeName, type RulesName } from '@tetris-elements/engine';
import { writeReplay, type Replay } from '@tetris-elements/formats';
import {
  KEYBOARD_MODES,
  type Command,
  type Coordinator,
  type GameState,
  type KeyboardMode,
  type PartOptions,
  type ScoreStore,
  type SettingChanges,
  type Settings,
} from '@tetris-elements/protocol';
import { CoordinatorElement } from '@tetris-elements/protocol/coordinating';
import {
  challengeReader,
  featProblem,
  pageRoundIn,
  roundAttribute,
  type PageRound,
} from '@tetris-elements/protocol/round-attributes';
import { attribute, flag, keyword } from '@tetris-elements/ui/element';
import { whileConnected } from '@tetris-elements/ui/page';
import { extras, missingEntryError, setExtras, type Bot, type Extras } from './extras.js';
import { GameController } from './game-controller.js';
import { gameStyles } from './game.styles.js';
import { SETTING_CHECKS } from './settings.js';

/** Each game that is on a page, with a signal that aborts when it leaves. */
const connectedGames = new Map<TetrisGame, AbortSignal>();

/**
 * The game runs a round of Tetris, and leaves all drawing to other elements. These elements are called its parts.
 * You put them inside the game, or link them to it with `for`. They show its state and send it commands.
 *
 * @tag tetris-game
 * @attr {'bib' | 'modern'} [rules='bib'] - The rule set. `bib` is the college's; `modern` adds hold, T-spins and combos. Without it, the player chooses.
 * @attr {'marathon' | 'sprint' | 'ultra' | 'relaxed' | 'dig' | 'versus'} [mode='marathon'] - What ends the round. Without it, the player chooses.
 * @attr {number} [start-level=1] - The speed to begin with, 1 to 20.
 * @attr {number} [opponent=1] - The level of the built-in bot in `versus`, 1 to 10.
 * @attr {string} bag - The pieces of one bag, as `TTSZ`; 1 to 100 letters. It changes the rule set.
 * @attr {string} line-points - The points for one to four rows, as `10 30 60 100`; each 0 to 1,000,000. It changes the rule set.
 * @attr {string} fall-times - The milliseconds a row for level 1, 2 and so on, as `1000 800 650`; up to 30, each 1 to 60,000. The last one goes on. It changes the rule set.
 * @attr {string} seed - Any text; it gives the same pieces on every computer. Without it, each round has other pieces.
 * @attr {string} queue - Piece letters that are dealt before the bag, as `IOT` or `I, O, T`; at most 1,000.
 * @attr {string} start-board - The bottom rows of a start position, top first, split by white space or `/`. `.` is an empty cell, and `X` or a piece letter a filled one.
 * @attr {number} goal-lines - Makes a puzzle that is won at this many lines, 1 to 9,999.
 * @attr {'four' | 't-spin' | 'perfect-clear'} goal-feat - Makes a puzzle that is won by this feat, and by `goal-lines` if it has those too.
 * @attr {number} piece-limit - Makes a puzzle that is lost when this many pieces have locked, 1 to 9,999.
 * @attr {boolean} assist - Allows undo and hints in a puzzle.
 * @attr {string} challenge - `daily`, `weekly` or a name of up to 60 characters. All get the same pieces and a top 20 of their own, with no saving, loading or help. Beside it, `seed` and a puzzle's attributes are ignored and raise `tetris-error`.
 * @attr {'focus' | 'page' | 'off'} [keyboard='focus'] - When keys reach the game: while it has the `focus`, anywhere on the `page`, or never. A gamepad goes to the game with the focus, else to one whose round is running, else to the first with `page`. With `off`, the game gets the gamepad only while it has the focus.
 * @fires {CustomEvent<GameState>} tetris-state - The state has changed. The detail is the new `state`.
 * @fires {CustomEvent<{action: Action, applied: boolean}>} tetris-action - An action such as `left` was tried. `applied` says whether it had an effect.
 * @fires {CustomEvent<Lock>} tetris-lock - A piece has locked. The detail has the `piece`, the cleared `rows`, their count as `lines`, their `points` and their `attack`.
 * @fires {CustomEvent<{rows: number, incoming: boolean}>} tetris-attack - In `versus`, rows have gone to the opponent, or come from there if `incoming` is true.
 * @fires {CustomEvent<RoundResult>} tetris-over - The round has ended. The detail has `won`, the `reason`, and figures such as `score`, `lines` and `elapsed`.
 * @fires {CustomEvent<null>} tetris-exit - The player has quit.
 * @fires {CustomEvent<SaveRequest>} tetris-save - The detail's `round` is to be stored. The first listener to call `respondWith(promise)` does that.
 * @fires {CustomEvent<SaveOutcome>} tetris-saved - A save has ended. The detail has `ok`, and a `reason` if it has failed.
 * @fires {CustomEvent<{topic: Reading}>} tetris-read - The player wants something read aloud.
 * @fires {CustomEvent<{code: string, message: string}>} tetris-error - An attribute, command or file made no sense, a bot has failed, or a hint, a match or a challenge needs another entry.
 * @slot - The game's parts, and anything else.
 */
export class TetrisGame extends CoordinatorElement<Settings> implements Coordinator {
  static override styles: CSSResultGroup = gameStyles;

  /**
   * Gives hints, the computer opponent and challenges to all games, unless they have them already.
   * @internal
   */
  static useExtras(given: Extras): void {
    if (extras) return;
    setExtras(given);
    for (const [game, signal] of connectedGames) {
      given.challenges.followDate(game, signal);
      game.refresh();
    }
  }

  @roundAttribute rules!: RulesName;
  @roundAttribute mode!: ModeName;
  @roundAttribute startLevel!: number;
  @roundAttribute opponent!: number;
  @roundAttribute bag!: string | null;
  @roundAttribute linePoints!: readonly number[] | null;
  @roundAttribute fallTimes!: readonly number[] | null;
  @roundAttribute seed!: string | null;
  @roundAttribute queue!: string | null;
  @roundAttribute startBoard!: string | null;
  @roundAttribute goalLines!: number | null;
  @roundAttribute goalFeat!: GoalFeat | null;
  @roundAttribute pieceLimit!: number | null;
  @attribute(flag) assist!: boolean;
  @attribute(challengeReader) challenge!: string | null;
  @attribute(keyword(KEYBOARD_MODES)) keyboard!: KeyboardMode;

  /** A bot that takes the place of the built-in one from the next match on. It plays at the pace of the `opponent` level. */
  @property({ attribute: false }) opponentBot: Bot | null = null;

  private controller: GameController = new GameController(this, this);
  private containerRound?: PageRound;
  private reportedConflict?: string;
  private pageScoreStore: ScoreStore | null = null;

  constructor() {
    super('tetris', SETTING_CHECKS);
    whileConnected(this, (signal) => {
      connectedGames.set(this, signal);
      extras?.challenges.followDate(this, signal);
      signal.addEventListener('abort', () => connectedGames.delete(this));
      this.controller.input.connect(signal);
    });
  }

  /** A frozen, plain snapshot of the game, with fields such as `status`, `score`, `board` and `piece`. */
  get state(): GameState {
    return this.controller.state;
  }

  /** The page's own place for scores and their replays. Without one they stay on this computer. */
  @property({ attribute: false })
  get scoreStore(): ScoreStore | null {
    return this.pageScoreStore;
  }

  set scoreStore(store: ScoreStore | null) {
    const before = this.pageScoreStore;
    this.pageScoreStore = store || null;
    // A framework may give a new object for the same store on each render, and render again on each state.
    if (!store !== !before || store?.id !== before?.id) this.controller.renewState();
  }

  /** The round that ended last, for `<tetris-replay>`. Null if there is none or it was too long to record. */
  get replay(): Replay | null {
    const { lastFinished } = this.controller;
    return lastFinished && writeReplay(lastFinished);
  }

  /** @internal */
  get hasKeys(): boolean {
    return this.controller.input.hasKeys;
  }

  /**
   * An element that has this game in its shadow root and represents it on the page, as a lesson does. Parts link to the
   * container, events are dispatched on it, and its keys, focus and `context` count as the game's. A container:
   *
   * - extends `CoordinatorElement`, and sets this property before it uses the game in any other way;
   * - passes `state`, `replay`, `hasKeys`, `send`, `attach` and `dispatchError` on to the game;
   * - sets `pageRound` in its `refresh`, and wraps changes that belong together in `batch`;
   * - may get each result before the page does, with `attach(container, { onResult })`;
   * - may cancel `tetris-enter` to replace what Enter does, and may have a `scrollTarget`.
   *
   * @internal
   */
  get container(): Coordinator | null {
    const { host } = this.controller;
    return host === this ? null : host;
  }

  /** @internal */
  set container(container: Coordinator) {
    this.controller = new GameController(this, container);
  }

  /**
   * Replaces the round attributes and `assist`. Setting it also rereads the settings and the container's `context`.
   * @internal
   */
  set pageRound(round: PageRound) {
    this.containerRound = round;
    this.refresh();
  }

  /** Carries out a command, such as `{type: 'start'}`. `state` has changed when the call returns. */
  send(command: Command): void {
    this.controller.send(command);
  }

  /**
   * Catches up with the clock, runs `work`, and dispatches all events only after that.
   * @internal
   */
  batch(work?: () => void): void {
    this.controller.batch(work);
  }

  /** Moves focus to the board. */
  override focus(options?: FocusOptions): void {
    this.controller.focusField(options);
  }

  /** @internal */
  attach(part: HTMLElement, options: PartOptions): () => void {
    return this.controller.attach(part, options);
  }

  /** @internal */
  override configure(changes: SettingChanges): void {
    super.configure(changes);
    if (changes.mode && MODES[changes.mode]?.match) this.requireExtras('A match');
  }

  /**
   * A container reports in the game's place, so that the warning names the tag that the page's author wrote.
   * @internal
   */
  override report(code: string, message: string): void {
    if (this.container) this.container.report(code, message);
    else super.report(code, message);
  }

  /** @internal */
  dispatchError(code: string, message: string): void {
    this.controller.events.post('tetris-error', { code, message });
  }

  override attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    super.attributeChangedCallback(name, before, value);
    // The checks wait, because a script may not have set its other attributes or imported its other entries yet.
    queueMicrotask(() => this.checkConflict());
    if (name === 'challenge') queueMicrotask(() => this.challenge && this.requireExtras('A challenge'));
  }

  /** The values of the attributes that decide the next round. An app adds what it offers. */
  protected get roundValues(): Record<string, unknown> {
    return this.attributeValues;
  }

  /** Why an attribute is ignored beside the others, if one is. */
  protected get conflict(): string | undefined {
    const values = this.attributeValues;
    return this.challenge ? extras?.challenges.conflictIn(values) : featProblem(values);
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    if (changes.has('opponentBot') && (this.hasUpdated || this.opponentBot)) this.refresh();
  }

  protected override render(): unknown {
    return html`<slot></slot>`;
  }

  protected override refresh(): void {
    this.batch(() => {
      super.refresh();
      this.context = this.container?.context ?? this.ownContext;
      this.controller.setPage(this.containerRound ?? pageRoundIn(this.roundValues));
    });
  }

  private requireExtras(request: 'A match' | 'A challenge'): void {
    const { code, message } = missingEntryError(request);
    if (!extras) this.report(code, message);
  }

  private checkConflict(): void {
    const conflict = this.conflict;
    if (conflict && conflict !== this.reportedConflict) this.report('invalid-attribute', conflict);
    this.reportedConflict = conflict;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'tetris-game': TetrisGame;
  }
}
