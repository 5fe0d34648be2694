import type { Round } from '@tetris-elements/engine';
import type {
  Command,
  Coordinator,
  GameState,
  KeyboardMode,
  PartOptions,
  SaveOutcome,
  SettingChanges,
} from '@tetris-elements/protocol';
import { EventQueue, snapshot, snapshotOfMove } from '@tetris-elements/protocol/coordinating';
import type { PageRound } from '@tetris-elements/protocol/round-attributes';
import { extras, type Opponent, type ExtrasHost } from './extras.js';
import { commandProblem } from './command-rules.js';
import { CommandHandler, type Effect } from './command-handler.js';
import { HintController } from './hint-controller.js';
import { InputController } from './input-controller.js';
import { RoundRunner } from './round-runner.js';
import { requestSave } from './saving.js';
import { SettingsResolver, type SettingsSource } from './settings-resolver.js';
import { repeatOf } from './settings.js';

/** What the controller needs of `<tetris-game>`. */
type GameElement = ExtrasHost &
  SettingsSource & { readonly keyboard: KeyboardMode; configure(changes: SettingChanges): void };

/** Takes each command from its check to its events. Begin reading at `send` and `change`. */
export class GameController {
  readonly events: EventQueue;
  readonly input: InputController;
  /** The round that ended last. */
  lastFinished: Round | null = null;

  private readonly runner = new RoundRunner(() => {
    // This reads a computed style, so it comes first. After the change it would force a layout.
    this.input.pauseIfOutOfView();
    this.change(undefined, true);
  });
  private readonly hints = new HintController(this);
  private readonly settings: SettingsResolver;
  private readonly commands: CommandHandler;
  private readonly parts = new Set<PartOptions>();
  private opponent?: Opponent;
  private current: GameState | null = null;

  /** @param host The element that represents the game on the page: the game itself, or its container. */
  constructor(
    private readonly game: GameElement,
    readonly host: Coordinator,
  ) {
    this.events = new EventQueue(host);
    this.input = new InputController(host, this.parts);
    this.settings = new SettingsResolver(game);
    this.commands = new CommandHandler(this.runner, this.settings, this.hints);
  }

  get state(): GameState {
    return (this.current ??= this.takeSnapshot());
  }

  /** Makes a change that is no command, such as a timer's, a bot's or an attribute's. */
  batch(work?: () => void): void {
    this.change(() => void work?.());
  }

  /** Call it in a `batch`, when an attribute or a setting has changed. */
  setPage(page: PageRound): void {
    if (page.challenge !== this.settings.page.challenge) this.current = null;
    this.settings.update(page);
    // Start must begin the challenge, and not a round that was loaded before there was one.
    if (this.settings.challenge && this.runner.hasLoadedRound) this.runner.reset('ready');
  }

  /** Publishes the state as a new object, so that the parts see a change of the game that is not in the state. */
  renewState(): void {
    this.batch(() => (this.current = Object.freeze({ ...this.state })));
  }

  attach(part: HTMLElement, options: PartOptions): () => void {
    const attached = new AbortController();
    this.parts.add(options);
    this.input.addPart(part, options, attached.signal);
    return () => {
      this.parts.delete(options);
      attached.abort();
    };
  }

  focusField(options?: FocusOptions): void {
    this.callParts((part) => part.onBeforeFocus?.());
    this.input.focus.focusField(options);
  }

  send(command: Command): void {
    // 1. Check the command.
    const problem = commandProblem(command);
    if (problem) return this.game.report('invalid-command', problem);
    this.input.trackCommand(command);
    const isStep = command.type === 'press' || command.type === 'release';
    this.change(() => this.commands.apply(command, this.input.byPerson), isStep);
  }

  /** @param isStep Whether only the round can change, and not a setting or anything else in the state. */
  private change(apply?: () => Effect | void, isStep = false): void {
    const { runner } = this;
    this.events.batch(() => {
      // 2. Catch up with the clock. If that ends the round, publish its end before step 3 can replace the round.
      runner.catchUp();
      if (runner.status === 'over') this.publish();
      // 3. Apply the change, and let the opponent react. A game that is not on a page stays paused.
      const effect = apply?.();
      if (!this.host.isConnected) runner.pause();
      this.opponent ??= extras?.createOpponent(this.game, runner);
      const isPressOrRelease = isStep && apply !== undefined;
      this.opponent?.update(isPressOrRelease);
      // 4. Publish the new state, and queue the events.
      this.publish(isStep);
      // 5. Do what the command has left to do outside the round, such as moving the focus.
      if (effect) this.runEffect(effect);
      // 6. When this function returns, the queue dispatches the events in order.
    });
  }

  private publish(isStep = false): void {
    const { runner, events, current: before } = this;
    const isOver = runner.status === 'over';
    if (isOver) this.lastFinished = runner.round;
    this.hints.update(runner.status === 'playing' ? runner.round : null);
    const keepsMoving = isStep && runner.isMoving && before?.status === 'playing' && !before.countdown;
    const moved = keepsMoving ? snapshotOfMove(before, runner.round!) : null;
    const state = (this.current = moved ?? this.takeSnapshot());
    runner.setHandling(repeatOf(state.settings), state.settings.softDrop);
    events.postState(state, this.game.context);
    const pageSetup = isOver ? this.settings.pageSetupFor(state.mode) : undefined;
    const result = events.postHappenings(runner.takeHappenings(), runner.round!, state, pageSetup);
    // Parts store the result now, because a listener of the queued events may remove the game or leave the page.
    if (result) this.callParts((part) => part.onResult?.(result));
  }

  /** A page's own part that throws must not stop the other parts or the queued events. */
  private callParts(call: (part: PartOptions) => void): void {
    for (const part of [...this.parts]) {
      try {
        call(part);
      } catch (error) {
        reportError(error);
      }
    }
  }

  private runEffect(effect: Effect): void {
    const { game, events, runner } = this;
    switch (effect.type) {
      case 'enter-play':
        if (runner.status === 'playing') this.input.enterPlay(effect.afterSave);
        return;
      case 'request-save':
        return requestSave(events, runner.round!, (outcome) => this.finishSave(outcome));
      case 'configure':
        this.settings.handleConfigure(effect.settings);
        return game.configure(effect.settings);
      case 'exit':
        return void events.post('tetris-exit', null);
      case 'read':
        return void events.post('tetris-read', { topic: effect.topic });
      case 'error':
        return game.report(effect.code, effect.message);
    }
  }

  private finishSave(outcome: SaveOutcome): void {
    this.events.batch(() => {
      this.change(() => this.commands.finishSave());
      this.events.post('tetris-saved', outcome);
    });
  }

  private takeSnapshot(): GameState {
    const { runner, settings, commands } = this;
    const { status, round, countdown } = runner;
    const { challenge } = commands;
    const shown = round ?? settings.newRound(challenge);
    const resolved = settings.resolve(round?.setup.rules);
    const undoable = commands.undoable(shown);
    return snapshot(this.current, shown, {
      ...resolved,
      ...this.hints.result,
      again: settings.choicesToRepeat(resolved),
      status,
      challenge,
      reveal: status === 'paused' || status === 'closed' ? 'nothing' : round ? 'all' : 'field',
      history: runner.history,
      countdown,
      roundNumber: runner.roundNumber,
      speed: countdown ? 0 : 1,
      undoable,
      hintable: undoable !== null && extras !== null,
      restartAsked: commands.restartAsked,
      loaded: runner.hasLoadedRound,
      saving: commands.saving,
      keyboard: this.game.keyboard,
    });
  }
}
