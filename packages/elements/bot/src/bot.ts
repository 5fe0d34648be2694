import { css, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { builtInBot, paceOf, type Bot } from '@tetris-elements/bots';
import { BotDriver, type Failure } from '@tetris-elements/bots/hosting';
import { TOP_OPPONENT } from '@tetris-elements/engine';
import { GameLink, type Action } from '@tetris-elements/protocol';
import { Clock } from '@tetris-elements/protocol/coordinating';
import { GamePart, isReplay } from '@tetris-elements/tetris-ui';
import { failureText } from '@tetris-elements/tetris-ui/bot-failures';
import { emit } from '@tetris-elements/ui/page';
import { playablePlacements, roundFromState } from './round-from-state.js';

/**
 * The bot is a computer player that plays the game in your place. Whenever a round is running, it sends the
 * commands that keys would send. It is invisible and starts no round by itself. A round in which it plays enters no
 * score list, and it does not play in a challenge.
 *
 * @tag tetris-bot
 * @attr {number} level - The level of the built-in bot, 1 to 10.
 * @prop [level=10]
 * @attr {number} pace - The milliseconds that the bot takes for a piece. Without it, the `level` decides.
 * @attr {boolean} disabled - Leaves the game to the player.
 * @fires {CustomEvent<{code: string, message: string}>} tetris-error - The `bot` has thrown, stalled or returned nonsense. It then leaves the round alone.
 */
export class TetrisBot extends GamePart {
  static override styles = css`
    :host {
      display: none;
    }
  `;

  @property({ type: Number }) level: number | null = TOP_OPPONENT;
  @property({ type: Number }) pace: number | null = null;
  @property({ type: Boolean, reflect: true }) disabled = false;
  /** Your own bot, in place of the built-in one. */
  @property({ attribute: false }) bot: Bot | null = null;

  protected readonly link: GameLink = new GameLink(this, {
    watch: () => [],
    onState: () => this.handleState(),
    onUnlink: () => this.reset(),
  });

  private driver?: BotDriver | undefined;
  private roundNumber?: number | undefined;
  private hasFailed = false;
  /** The pace is counted on this clock. Like the round's, it stands still in a pause and while the computer sleeps. */
  private readonly clock = new Clock(() => this.play());
  private due: number | null = null;

  /** A changed property applies from the current piece on. A new language or theme does not restart a failed bot. */
  protected override updated(changes: PropertyValues<this>): void {
    if (changes.size) this.reset();
    this.handleState();
  }

  private get isActive(): boolean {
    const { game, state } = this.link;
    const isMoving = state?.status === 'playing' && !state.countdown && !isReplay(game);
    return isMoving && !state.challenge && !this.disabled && !this.hasFailed;
  }

  private get now(): number {
    return this.clock.read(this.due);
  }

  private reset(): void {
    this.driver?.stop();
    this.driver = undefined;
    this.hasFailed = false;
  }

  /** The bot plays in a later task, so that the game's other listeners get each state before the next one. */
  private handleState(): void {
    const roundNumber = this.link.state?.roundNumber;
    if (roundNumber !== this.roundNumber) this.reset();
    this.roundNumber = roundNumber;
    this.schedule(this.now);
  }

  private schedule(due: number | null): void {
    const { isActive } = this;
    this.clock.runFrom(this.now, isActive ? 1 : 0);
    this.due = isActive ? due : null;
    this.clock.wakeAt(this.due);
    if (!isActive) this.driver?.stop();
  }

  private play(): void {
    if (!this.link.state!.assisted) return this.link.send({ type: 'assist' });
    this.driver ??= this.createDriver();
    this.schedule(this.driver.update(this.now));
  }

  private createDriver(): BotDriver {
    const level = Math.min(Math.max(Math.round(Number(this.level) || TOP_OPPONENT), 1), TOP_OPPONENT);
    return new BotDriver({
      bot: this.bot ?? builtInBot(level),
      pace: Number.isFinite(this.pace) ? this.pace! : paceOf(level),
      previews: this.link.state!.settings.previews,
      round: () => roundFromState(this.link.state!),
      placements: playablePlacements,
      tap: (action) => this.tap(action),
      onAnswer: () => this.schedule(this.now),
      onFailure: (failure) => this.handleFailure(failure),
    });
  }

  private tap(action: Action): void {
    // A listener may have paused, removed or disabled something since the last tap.
    if (!this.isActive) return;
    const { game } = this.link;
    game!.send({ type: 'press', action, source: 'bot' });
    game!.send({ type: 'release', action, source: 'bot' });
  }

  private handleFailure(failure: Failure): void {
    this.hasFailed = true;
    this.schedule(null);
    const detail = { code: 'bot-failed', message: failureText(failure, this.context.t) };
    console.warn(`<tetris-bot>: ${detail.message}`);
    emit(this, 'tetris-error', detail);
  }
}
