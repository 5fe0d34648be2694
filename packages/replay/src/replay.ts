import type { PropertyDeclarations } from 'lit';
import type { GameState, Replay } from '@tetris-elements/protocol';
import { Frame, FRAME_CHECKS, type FrameSettings } from '@tetris-elements/ui/frame';
import { Lazy } from '@tetris-elements/ui/lazy';
import type { ReplayCommand } from './commands.js';
import type { Player } from './player.js';

/**
 * Plays a finished round again. Parts inside it, or linked to it by `for`, show it as they would show a game.
 * Its events don't bubble, so that they are never taken for those of a game around it.
 *
 * @tag tetris-replay
 * @attr {boolean} autoplay - Plays a replay as soon as it is set or opened.
 * @fires {CustomEvent<GameState>} tetris-state - The state has changed.
 * @fires {CustomEvent<{action: Action, applied: boolean}>} tetris-action - An action was tried.
 * @fires {CustomEvent<Lock>} tetris-lock - A piece has locked.
 * @fires {CustomEvent<RoundResult>} tetris-over - The replay has played to its end.
 * @fires {CustomEvent<{code: string, message: string}>} tetris-error - A replay, attribute or command made no sense.
 * @slot - The parts that show the round. A `<tetris-board>` stands beside the others.
 * @csspart base - The box around all that the element shows.
 * @csspart stage - The box around the parts.
 * @csspart bar - The controls.
 * @csspart button - Any button. Each is also `toggle`, `export` or `import`.
 * @csspart seek - The slider.
 * @csspart time - The time played and the length.
 * @csspart speed - The choice of speed.
 * @csspart message - Why a replay was refused.
 */
export class TetrisReplay extends Frame<FrameSettings> {
  static override properties: PropertyDeclarations = {
    replay: { attribute: false },
    autoplay: { type: Boolean },
  };

  /** What to show: a game's `replay`, or the content of an exported file. It is validated. */
  replay: Replay | null = null;
  autoplay = false;

  /** A frozen, plain snapshot, as a game has. It is there from the first `tetris-state` on. */
  declare state: GameState;

  private readonly code = new Lazy(this, () => import('./player.js'));
  private readonly earlyCommands: ReplayCommand[] = [];
  private player?: Player;

  constructor() {
    super('tetris', FRAME_CHECKS);
  }

  /** Carries out a command. One that comes before the first `tetris-state` waits for it. */
  send(command: ReplayCommand): void {
    if (this.player) this.player.send(command);
    else this.earlyCommands.push(command);
  }

  /**
   * A replay doesn't care where the focus is.
   * @internal
   */
  attach(): () => void {
    return () => {};
  }

  protected override render(): unknown {
    const code = this.code.get();
    if (code && !this.player) {
      this.player = new code.Player(this, (kind, message) => this.report(kind, message));
      this.player.begin(this.earlyCommands);
    }
    return this.player?.render();
  }

  protected override refresh(): void {
    super.refresh();
    this.player?.change();
  }

  protected dispatchError(code: string, message: string): void {
    this.dispatchEvent(new CustomEvent('tetris-error', { detail: { code, message } }));
  }
}
