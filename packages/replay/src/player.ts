import type { ReactiveController, TemplateResult } from 'lit';
import { FILE_LIMIT, readReplay, type Problem, type Replay } from '@tetris-elements/formats';
import { GameLink } from '@tetris-elements/protocol';
import { announceCoordinator, isFor } from '@tetris-elements/protocol/coordinator';
import { Outbox } from '@tetris-elements/protocol/outbox';
import { snapshot } from '@tetris-elements/protocol/snapshot';
import { readJsonFile, type FileProblem } from '@tetris-elements/store/json-file';
import type { Context } from '@tetris-elements/ui/context';
import { Listeners } from '@tetris-elements/ui/listeners';
import { skin, skinStyles } from '@tetris-elements/ui/skin';
import { bar } from './bar.js';
import { faultIn, type ReplayCommand } from './commands.js';
import type { TetrisReplay } from './replay.js';
import { replayStyles } from './replay.styles.js';
import { spectatorSettings } from './spectator.js';
import { Transport } from './transport.js';

export const styles = [skinStyles, replayStyles];

/** The working part of `<tetris-replay>`: it takes replays and commands, and publishes the state. */
export class Player implements ReactiveController {
  private readonly transport = new Transport(() => this.change());
  private readonly pageListeners = new Listeners();
  private readonly idObserver = new MutationObserver(() => announceCoordinator(this.host));
  private readonly outbox: Outbox;
  /** To the game around the replay. */
  private link?: GameLink;
  private ownContext: Context | null = null;
  private publishedContext: Context | null = null;

  /** The last value of the `replay` property, and what is left of it after validation. */
  private given: unknown = null;
  private replay: Replay | null = null;
  private problem: Problem | FileProblem | null = null;
  private muted = false;
  private jumped = false;
  private barShows = '';

  constructor(
    private readonly host: TetrisReplay,
    private readonly report: (code: string, message: string) => void,
  ) {
    // Even an event that doesn't bubble reaches the app around it, if it is composed.
    const dispatchEvent = ({ type, detail }: CustomEvent): boolean =>
      host.dispatchEvent(new CustomEvent(type, { detail }));
    this.outbox = new Outbox({ dispatchEvent } as EventTarget);
  }

  begin(earlyCommands: readonly ReplayCommand[]): void {
    const { host } = this;
    host.addEventListener('tetris-command', (event) => {
      event.stopPropagation();
      if (isFor(host, event)) this.send(event.detail);
    });
    this.idObserver.observe(host, { attributeFilter: ['id'] });
    this.outbox.batch(() => {
      this.link = new GameLink(host, { watch: ({ settings }) => [settings] });
      this.change();
      host.addController(this);
      for (const command of earlyCommands) this.send(command);
    });
  }

  hostConnected(): void {
    this.pageListeners.add(
      document,
      'visibilitychange',
      () => document.hidden && this.send({ type: 'pause' }),
    );
    announceCoordinator(this.host);
  }

  hostDisconnected(): void {
    this.pageListeners.clear();
    this.send({ type: 'pause' });
    announceCoordinator(this.host);
  }

  hostUpdate(): void {
    this.change();
  }

  /** A listener may have set another replay during the update, which Lit then overlooks. */
  hostUpdated(): void {
    if (!Object.is(this.host.replay, this.given)) this.host.requestUpdate();
  }

  send(command: ReplayCommand): void {
    const fault = faultIn(command);
    if (fault) this.report('invalid-command', fault);
    else this.change(() => this.run(command));
  }

  /** Brings the replay up to now, does the work, and tells the page what came of both. */
  change(work?: () => void): void {
    this.outbox.batch(() => {
      this.transport.catchUp();
      if (work) this.publish();
      if (!Object.is(this.host.replay, this.given)) this.takeProperty();
      work?.();
      if (!this.host.isConnected) this.transport.pause();
      this.publish();
    });
  }

  render(): TemplateResult {
    const { host, replay, problem } = this;
    const send = (command: ReplayCommand): void => this.send(command);
    const open = (file: File): void => void this.open(file);
    const { status, speed, round } = this.transport;
    const view = { replay, problem, status, speed, elapsed: round.elapsed, framed: !this.link?.game };
    return skin(host.context, bar({ ...view, send, open }, host.context.t));
  }

  private run(command: ReplayCommand): void {
    const { transport } = this;
    const { status } = transport;
    if (command.type === 'start' && (status === 'ready' || status === 'over')) transport.play();
    else if (command.type === 'resume' && status === 'paused') transport.play();
    else if (command.type === 'pause') transport.pause();
    else if (command.type === 'abort') transport.rewind();
    else if (command.type === 'speed') transport.setSpeed(command.speed);
    else if (command.type === 'seek') {
      transport.seek(command.time);
      this.jumped = true;
    } else if (command.type === 'configure') {
      if (this.link?.game) this.link.game.send(command);
      else if (typeof command.settings?.muted === 'boolean') this.muted = command.settings.muted;
    }
  }

  private takeProperty(): void {
    this.given = this.host.replay;
    const result = (this.given ?? null) === null ? null : readReplay(this.given);
    this.show(result?.ok ? result.value : null);
    if (result?.ok === false) this.refuse(result);
  }

  /** A bad file leaves the replay that is on show. */
  private async open(file: File): Promise<void> {
    const json = await readJsonFile(file, FILE_LIMIT);
    const result = json.ok ? readReplay(json.value) : json;
    if (!result.ok) return this.refuse(result);
    this.given = this.host.replay = result.value;
    this.change(() => this.show(result.value));
  }

  private show(replay: Replay | null): void {
    this.replay = replay;
    this.problem = null;
    this.jumped = true;
    this.transport.collect();
    this.transport.load(replay);
    if (this.host.autoplay) this.transport.play();
  }

  private refuse({ problem, detail = '' }: { problem: Problem | FileProblem; detail?: string }): void {
    this.problem = problem;
    this.host.requestUpdate();
    this.report('invalid-replay', `The replay cannot be shown (${problem}). ${detail}`.trim());
  }

  private publish(): void {
    const { host, transport, replay } = this;
    const { round, status, speed } = transport;
    const before = host.state as typeof host.state | undefined;
    this.takeContext();
    let state = snapshot(before ?? null, round, {
      status,
      speed,
      reveal: replay ? 'all' : 'nothing',
      loaded: status === 'ready' && replay !== null,
      saving: false,
      keyboard: 'off',
      settings: spectatorSettings(round.setup, host.context, this.link?.state?.settings, this.muted),
      fixed: ['rules', 'mode', 'startLevel'],
    });
    // A snapshot leaves the running clock to its readers, but they must hear of a jump.
    if (this.jumped && state.elapsed !== round.elapsed)
      state = Object.freeze({ ...state, elapsed: round.elapsed });
    this.jumped = false;
    host.state = state;
    if (state !== before || host.context !== this.publishedContext) this.outbox.post('tetris-state', state);
    this.outbox.postHappenings(transport.collect(), round);

    const barShows = [status, speed, Math.floor(round.elapsed / 1000)].join();
    if (barShows !== this.barShows || host.context !== this.publishedContext) host.requestUpdate();
    this.barShows = barShows;
    this.publishedContext = host.context;
  }

  /** Inside a game, its language and theme stand in for the element's own. */
  private takeContext(): void {
    const { host } = this;
    const ofGame = this.link?.game?.context;
    const own = this.ownContext ?? host.context;
    this.ownContext = ofGame ? own : null;
    host.context = ofGame ?? own;
  }
}
