import { css, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { builtInBot, paceOf, type Bot } from '@tetris-elements/bots';
import { failureWords, Pilot, type Failure } from '@tetris-elements/bots/hosting';
import { TOP_OPPONENT } from '@tetris-elements/engine';
import { GameLink, type Action } from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import { placementsIn, roundSeenIn } from './seen-round.js';

/**
 * Plays the game that it is linked to whenever that runs, with the commands that keys would send. It shows nothing and
 * starts no round. A round that it plays in enters no score list.
 *
 * @tag tetris-bot
 * @attr {number} level - The level of the built-in bot, 1 to 10. The default is 10.
 * @attr {number} pace - The milliseconds that it takes for a piece. The default is that of its level.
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
    onState: () => this.noticeState(),
    onUnlink: () => this.reset(),
  });

  private pilot?: Pilot | undefined;
  private roundNumber?: number | undefined;
  private hasFailed = false;
  private timer?: ReturnType<typeof setTimeout>;

  /** A changed property holds from this piece on. A new language or theme is no reason to try a failed bot again. */
  protected override updated(changes: PropertyValues<this>): void {
    if (changes.size) this.reset();
    this.noticeState();
  }

  private get isOnDuty(): boolean {
    const { game, state } = this.link;
    const moves = state?.status === 'playing' && !state.countdown && game!.localName !== 'tetris-replay';
    return moves && !this.disabled && !this.hasFailed;
  }

  private reset(): void {
    this.pilot = this.pilot?.rest() ?? undefined;
    this.hasFailed = false;
  }

  /** It acts in a task of its own, so that the game's other listeners hear of each state before the next. */
  private noticeState(): void {
    const roundNumber = this.link.state?.roundNumber;
    if (roundNumber !== this.roundNumber) this.reset();
    this.roundNumber = roundNumber;
    this.actIn(0);
  }

  private actIn(delay: number | null): void {
    clearTimeout(this.timer);
    if (!this.isOnDuty) this.pilot?.rest();
    else if (delay !== null) this.timer = setTimeout(() => this.act(), delay);
  }

  private act(): void {
    if (!this.link.state!.assisted) return this.link.send({ type: 'assist' });
    const now = Math.round(performance.now());
    const due = (this.pilot ??= this.newPilot()).follow(now);
    this.actIn(due && due - now);
  }

  private newPilot(): Pilot {
    const level = Math.min(Math.max(Math.round(this.level || TOP_OPPONENT), 1), TOP_OPPONENT);
    return new Pilot({
      bot: this.bot ?? builtInBot(level),
      pace: Number.isFinite(this.pace) ? this.pace! : paceOf(level),
      previews: this.link.state!.settings.previews,
      round: () => roundSeenIn(this.link.state!),
      placements: placementsIn,
      tap: (action) => this.tap(action),
      wake: () => this.actIn(0),
      fail: (failure) => this.fail(failure),
    });
  }

  private tap(action: Action): void {
    // A listener may have paused, removed or disabled something since the last tap.
    if (!this.isOnDuty) return;
    const { game } = this.link;
    game!.send({ type: 'press', action, source: 'bot' });
    game!.send({ type: 'release', action, source: 'bot' });
  }

  private fail(failure: Failure): void {
    this.hasFailed = true;
    this.actIn(null);
    const detail = { code: 'bot-failed', message: failureWords(failure, this.context.t) };
    console.warn(`<tetris-bot>: ${detail.message}`);
    this.dispatchEvent(new CustomEvent('tetris-error', { detail, bubbles: true, composed: true }));
  }
}
