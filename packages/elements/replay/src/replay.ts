import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { MODES, variantOf } from '@tetris-elements/engine';
import type { Replay } from '@tetris-elements/formats';
import { whileConnected, type CommonSettings, type Presentation } from '@tetris-elements/ui/page';
import { GameLink, type GameState } from '@tetris-elements/protocol';
import { CoordinatorElement, EventQueue } from '@tetris-elements/protocol/coordinating';
import { fileProblemText, variantName, variantText } from '@tetris-elements/tetris-ui/names';
import { COMMON_CHECKS } from '@tetris-elements/ui/element';
import { consumeKey } from '@tetris-elements/ui/input';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import { dynamicText } from '@tetris-elements/ui/widgets';
import type { BarView } from './bar-view.js';
import './bar.js';
import { commandProblem, type ReplayCommand } from './commands.js';
import { canTakeOver, practiceRound, takeOver } from './play-from.js';
import { ReplayLoader } from './replay-loader.js';
import { ReplayPlayer } from './replay-player.js';
import { replaySettings, replayState } from './replay-state.js';
import { replayStyles } from './replay.styles.js';
import { piecesForKey } from './step-keys.js';

/** All that the element renders. Most changes only move a piece, and leave every field as it is. */
type View = BarView & Pick<ReplayLoader, 'problem'> & { readonly context: Presentation };

const anyFieldDiffers = (view: View, before?: View): boolean =>
  (Object.keys(view) as (keyof View)[]).some((name) => view[name] !== before?.[name]);

/**
 * The replay element plays a finished round again, like a video. You put parts inside it, or link them to it with
 * `for`, as you do with a game. Its slider marks clears, new holes and finesse faults. The player can step from
 * piece to piece, and take over with "Play from here". Inside a game, the replay uses that game's language, theme
 * and settings. There, "Play from here" is not offered during a round, in a challenge, in a puzzle without undo, or
 * if the replay doesn't fit the page's seed or puzzle. Its events don't bubble, so that they are never taken for
 * those of a game around it.
 *
 * @tag tetris-replay
 * @attr {boolean} autoplay - Plays a replay as soon as it is set or opened.
 * @attr {boolean} playable - Offers "Play from here" outside a game, too. The page then handles `tetris-play-from`.
 * @fires {CustomEvent<{round: SavedRound}>} tetris-play-from - Outside a game, the player wants to take over. Send a game `load` with the round, and `start`.
 * @copy tetris-game fires tetris-state tetris-action tetris-lock tetris-attack
 * @fires {CustomEvent<RoundResult>} tetris-over - The replay has played to its end. The detail has `won`, the `reason`, and figures such as `score`, `lines` and `elapsed`.
 * @fires {CustomEvent<{code: string, message: string}>} tetris-error - A replay, attribute or command made no sense.
 * @slot - The parts that show the round. A `<tetris-board>` stands beside the others.
 * @copy tetris-board csspart base high-contrast
 * @csspart variant - What the round's variant changes, if it has one.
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
  static override styles = [baseStyles, replayStyles];

  /** What to show: a game's `replay`, or the content of an exported file. It is validated. */
  @property({ attribute: false }) replay: Replay | null = null;
  @property({ type: Boolean }) autoplay = false;
  @property({ type: Boolean }) playable = false;

  @state({ hasChanged: anyFieldDiffers }) private view?: View;

  private readonly player = new ReplayPlayer(() => this.batch());
  private readonly loader: ReplayLoader = new ReplayLoader(this, this.player);
  private readonly events = new EventQueue(this, { bubbles: false, composed: false });
  /** The link to the game around the replay, if there is one. */
  private readonly link: GameLink = new GameLink(this, {
    watch: ({ settings, status, task, undoable }) => [
      settings,
      status,
      task,
      this.link.game!.challenge,
      undoable === null,
    ],
  });
  /** Commands wait for the first update, and while a long replay is checked. */
  private readonly waiting: ReplayCommand[] = [];
  private hasBegun = false;
  private muted = false;
  private current: GameState | null = null;

  /** It captures, because the bar stops the keys that are pressed on its controls. */
  private readonly stepKeyListener = {
    capture: true,
    handleEvent: (event: KeyboardEvent): void => {
      const pieces = piecesForKey(event);
      if (!pieces || !this.player.replay) return;
      event.preventDefault();
      consumeKey(event);
      this.send({ type: 'step', pieces });
    },
  };

  constructor() {
    super('tetris', COMMON_CHECKS);
    this.addEventListener('tetris-command', (event) => event.stopPropagation());
    whileConnected(this, (signal) => {
      const pauseIfHidden = (): unknown => this.ownerDocument.hidden && this.pause();
      this.ownerDocument.addEventListener('visibilitychange', pauseIfHidden, { signal });
      signal.addEventListener('abort', () => this.batch());
    });
  }

  /** A frozen, plain snapshot of the moment shown, with fields such as `status`, `score`, `board` and `piece`. */
  get state(): GameState {
    return (this.current ??= this.takeSnapshot());
  }

  /** Carries out `start`, `pause`, `resume`, `abort`, `seek`, `step`, `speed` or `configure`. It waits if it comes before the first `tetris-state`, or while a long replay is checked. */
  send(command: ReplayCommand): void {
    this.waiting.push(command);
    this.batch();
  }

  /**
   * A replay has no use for the focus or the options of its parts.
   * @internal
   */
  attach(): () => void {
    return () => {};
  }

  /**
   * Every change takes a game's steps: catch up with the clock, apply the change, publish the state, dispatch the events.
   * @internal
   */
  batch(work?: () => void): void {
    if (!this.hasBegun) return;
    const { player, loader, waiting } = this;
    this.events.batch(() => {
      player.catchUp();
      const isNewReplay = loader.propertyHasChanged;
      // What has happened so far is published before the change can replace the round.
      if (this.view && (isNewReplay || work || waiting.length)) this.publish();
      if (isNewReplay) loader.loadProperty();
      work?.();
      while (waiting.length && !loader.isChecking) this.applyCommand(waiting.shift()!);
      if (!this.isConnected) player.pause();
      this.publish();
    });
  }

  protected override willUpdate(): void {
    this.hasBegun = true;
    this.batch();
  }

  protected override render(): TemplateResult {
    const view = this.view!;
    const { replay, problem, context } = view;
    const { game } = this.link;
    const variant = replay && variantOf(replay.setup);
    const classes = {
      // Outside a game the replay needs a background of its own.
      framed: !game,
      'with-message': problem !== null,
      'with-variant': variant !== null,
      loaded: replay !== null,
      match: replay !== null && MODES[replay.setup.mode].match,
    };
    const message = problem ? dynamicText(fileProblemText(problem, context.t)) : nothing;
    return baseBox(
      context,
      html`<div class="player ${classMap(classes)}" @keydown=${this.stepKeyListener}>
        <p class="message" part="message" role="alert">${message}</p>
        ${variant && html`<p class="variant" part="variant"><b>${variantName(context.t)}</b> · ${variantText(variant, context.t)}</p>`}
        <div class="stage" part="stage" ?hidden=${!replay}><slot></slot></div>
        <tetris-replay-bar
          part="bar"
          .context=${context}
          .view=${view}
          .playable=${game ? canTakeOver(game, this.player.round.setup) : this.playable}
          @open-file=${({ detail }: CustomEvent<File>) => this.loader.loadFile(detail)}
          @play-from=${this.playFromHere}
        ></tetris-replay-bar>
      </div>`,
    );
  }

  /** A listener may have set another replay during the update, which starts no further update. */
  protected override updated(): void {
    if (this.loader.propertyHasChanged) this.batch();
  }

  protected override refresh(): void {
    super.refresh();
    this.batch();
  }

  protected dispatchError(code: string, message: string): void {
    this.events.post('tetris-error', { code, message });
  }

  private pause(): void {
    this.batch(() => this.player.pause());
  }

  private playFromHere(): void {
    this.pause();
    if (this.player.round.outcome) return;
    const round = practiceRound(this.player.round);
    if (this.link.game) takeOver(this.link.game, round);
    else this.dispatchEvent(new CustomEvent('tetris-play-from', { detail: { round } }));
  }

  private applyCommand(command: ReplayCommand): void {
    const problem = commandProblem(command);
    if (problem) this.report('invalid-command', problem);
    else if (command.type !== 'configure') this.player.apply(command);
    else if (this.link.game) this.link.game.send(command);
    else if (typeof command.settings?.muted === 'boolean') this.muted = command.settings.muted;
  }

  private publish(): void {
    const { player, loader } = this;
    const { round } = player;
    const { elapsed } = round;
    // Inside a game, the game's language and theme replace the element's own.
    this.context = this.link.game?.context ?? this.ownContext;
    const { happenings, jumped } = player.takeChanges();
    const state = this.takeSnapshot();
    // The running clock alone makes no new snapshot, but parts must be told of a jump.
    this.current = jumped && state.elapsed !== elapsed ? Object.freeze({ ...state, elapsed }) : state;
    this.events.postState(this.current, this.context);
    this.events.postHappenings(happenings, round, state);
    this.view = {
      context: this.context,
      problem: loader.problem,
      checking: loader.isChecking,
      replay: player.replay,
      moves: player.moves,
      status: player.status,
      speed: player.speed,
      seconds: Math.floor(elapsed / 1000),
      locked: round.lockedPieces,
    };
  }

  private takeSnapshot(): GameState {
    const { player, context, link, muted } = this;
    const settings = replaySettings(player.round.setup, context, link.state?.settings, muted);
    return replayState(this.current, player, settings);
  }
}
