import { css, html, type CSSResultGroup } from 'lit';
import type { Round } from '@tetris-elements/engine';
import { writeReplay, type Replay } from '@tetris-elements/formats';
import type { Command, Coordinator, GameState } from '@tetris-elements/protocol';
import { announceCoordinator, isFor } from '@tetris-elements/protocol/coordinator';
import { Outbox } from '@tetris-elements/protocol/outbox';
import { snapshot } from '@tetris-elements/protocol/snapshot';
import type { Context } from '@tetris-elements/ui/context';
import { Attention } from './attention.js';
import { faultIn } from './command-checks.js';
import { Commander } from './commander.js';
import { GameFrame } from './game-frame.js';
import { Session } from './session.js';
import { repeatOf } from './settings.js';

/**
 * Owns the round and the clock, and draws nothing. Parts inside it, or linked to it by `for`, show its state
 * and send it commands.
 *
 * @tag tetris-game
 * @fires {CustomEvent<GameState>} tetris-state - The state has changed.
 * @fires {CustomEvent<{action: Action, applied: boolean}>} tetris-action - An action was tried.
 * @fires {CustomEvent<Lock>} tetris-lock - A piece has locked.
 * @fires {CustomEvent<RoundResult>} tetris-over - The round has been won or lost.
 * @fires {CustomEvent<null>} tetris-exit - The player has quit.
 * @fires {CustomEvent<SaveRequest>} tetris-save - A round wants storing; the first to call `respondWith` does it.
 * @fires {CustomEvent<SaveOutcome>} tetris-saved - A save has worked or failed.
 * @fires {CustomEvent<{topic: Reading}>} tetris-read - The player wants something read aloud.
 * @fires {CustomEvent<{code: string, message: string}>} tetris-error - An attribute, command or file made no sense.
 * @slot - The game's parts, and anything else.
 */
export class TetrisGame extends GameFrame implements Coordinator {
  static override styles: CSSResultGroup = css`
    :host(:not([hidden])) {
      display: block;
    }
  `;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id'];
  }

  private readonly outbox = new Outbox(this);
  private readonly attention = new Attention(this);
  private readonly session = new Session(() => this.change());
  private readonly commander = new Commander(this.session, this.outbox, {
    newRound: () => this.newRound(),
    change: (work) => this.change(work),
    configure: (changes) => this.configure(changes),
    report: (code, message) => this.report(code, message),
    canPlay: () => this.isConnected,
    hasFocus: () => this.attention.hasFocus,
    focus: () => this.focus(),
  });

  private current: GameState | null = null;
  private publishedContext: Context | null = null;
  private lastFinished: Round | null = null;

  constructor() {
    super();
    this.addEventListener('tetris-command', (event) => isFor(this, event) && this.send(event.detail));
  }

  /** A frozen, plain snapshot of the game. */
  get state(): GameState {
    return (this.current ??= this.takeSnapshot());
  }

  /** The round that ended last, for `<tetris-replay>`. Null if there is none or it was too long to record. */
  get replay(): Replay | null {
    return this.lastFinished && writeReplay(this.lastFinished);
  }

  /** Carries out a command. `state` has changed when the call returns. */
  send(command: Command): void {
    const fault = faultIn(command);
    if (fault) this.report('invalid-command', fault);
    else this.change(() => this.commander.run(command));
  }

  /** Moves focus to the board. */
  override focus(options?: FocusOptions): void {
    this.attention.focusField(options);
  }

  /** @internal */
  attach(part: HTMLElement, isField: boolean): () => void {
    return this.attention.attach(part, isField);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    announceCoordinator(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    announceCoordinator(this);
  }

  override attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    super.attributeChangedCallback(name, before, value);
    if (name === 'id' && this.isConnected) announceCoordinator(this);
  }

  protected override render(): unknown {
    return html`<slot></slot>`;
  }

  protected override refresh(): void {
    this.change(() => super.refresh());
  }

  protected dispatchError(code: string, message: string): void {
    this.outbox.post('tetris-error', { code, message });
  }

  /** Brings the round up to now, does the work, and tells the page what came of both. */
  private change(work?: () => void): void {
    const { session } = this;
    this.outbox.batch(() => {
      session.catchUp();
      if (session.status === 'over') this.publish();
      work?.();
      this.publish();
    });
  }

  private publish(): void {
    const { session, current: before } = this;
    if (session.status === 'over') this.lastFinished = session.round;
    this.current = this.takeSnapshot();
    session.setRepeat(repeatOf(this.current.settings));
    if (this.current !== before || this.context !== this.publishedContext) {
      this.publishedContext = this.context;
      this.outbox.post('tetris-state', this.current);
    }
    this.outbox.postHappenings(session.collect(), session.round!);
    this.commander.followUp();
  }

  private takeSnapshot(): GameState {
    const { status, round } = this.session;
    return snapshot(this.current, round ?? this.newRound(), {
      ...this.choicesUnder(round?.setup.rules),
      status,
      reveal: status === 'paused' || status === 'closed' ? 'nothing' : round ? 'all' : 'field',
      speed: 1,
      loaded: status === 'ready' && round !== null,
      saving: this.commander.saving,
      keyboard: this.keyboard,
    });
  }
}
