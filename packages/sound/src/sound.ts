import type { Translator } from '@tetris-elements/i18n';
import { GamePart } from '@tetris-elements/part/part';
import { GameLink, isRunning } from '@tetris-elements/protocol';
import { Lazy } from '@tetris-elements/ui/lazy';
import { skinStyles } from '@tetris-elements/ui/skin';
import type { Conductor } from './conductor.js';

/**
 * Plays the music, the effects and the cues, all synthesized. While a round runs, it shows the mute button.
 *
 * @tag tetris-sound
 * @csspart button - The mute button. It is also `mute`.
 */
export class TetrisSound extends GamePart {
  static override styles = skinStyles;

  /** @internal */
  audio?: AudioContext;

  private readonly code = new Lazy(this, () => import('./conductor.js'));
  private conductor?: Conductor;

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ status, settings }) => [status, settings.muted],
    onState: (state) => {
      if (!state) {
        void this.audio?.close();
        this.audio = undefined;
      } else if (state.status === 'playing' && !state.settings.muted && !this.audio) {
        // Here and not in the code that loads later, because Safari allows sound only from within the gesture.
        if (navigator.userActivation?.hasBeenActive) this.wake();
      }
      this.conductor?.follow(state);
    },
    on: {
      'tetris-action': (action) => this.conductor?.hearAction(action),
      'tetris-lock': (lock) => this.conductor?.hearLock(lock),
      'tetris-over': (result) => this.conductor?.hearEnd(result),
    },
  });

  /**
   * Makes or resumes the audio context. A browser may have no Web Audio, and the game goes on without.
   * @internal
   */
  wake(): void {
    if (window.AudioContext) (this.audio ??= new AudioContext()).resume().catch(() => undefined);
  }

  protected content(t: Translator): unknown {
    const { state } = this.link;
    const code = (this.audio || (state && isRunning(state))) && this.code.get();
    return code ? (this.conductor ??= new code.Conductor(this, this.link)).button(t) : '';
  }
}
