import { nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Coordinator } from '@tetris-elements/protocol';
import { InternalElement } from '@tetris-elements/ui/element';
import { define, whileConnected } from '@tetris-elements/ui/page';
import { iconButton } from '@tetris-elements/ui/widgets';

const ENLARGE_ICON = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';
const SHRINK_ICON = 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5';

/**
 * The button that gives a game the whole screen and takes it back.
 *
 * @internal
 * @element tetris-full-screen
 */
class FullScreenButton extends InternalElement {
  @property({ attribute: false }) game!: Coordinator;
  @property({ attribute: false }) isOffered = false;

  @state() private isOn = false;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      this.isOn = this.isPossible && this.game.matches(':fullscreen');
      this.game.addEventListener('fullscreenchange', () => this.handleChange(), { signal });
      // A closed game would leave the player in front of an empty screen.
      this.game.addEventListener('tetris-exit', () => this.isOn && this.toggle(), { signal });
    });
  }

  protected override render(): unknown {
    if (!this.isOffered || !this.isPossible) return nothing;
    const { msg } = this.t;
    const name = this.isOn
      ? msg('Leave full screen', { id: 'app.leave-full-screen', desc: 'Button in the toolbar' })
      : msg('Full screen', { id: 'app.full-screen', desc: 'Button in the toolbar' });
    return iconButton('full-screen', name, this.isOn ? SHRINK_ICON : ENLARGE_ICON, () => this.toggle());
  }

  /** It is false on an iPhone, and in a frame that the page has not allowed the full screen. */
  private get isPossible(): boolean {
    return this.ownerDocument.fullscreenEnabled;
  }

  private toggle(): void {
    const change = this.isOn ? this.ownerDocument.exitFullscreen() : this.game.requestFullscreen();
    // If the browser refuses, nothing changes.
    change.catch(() => undefined);
  }

  private handleChange(): void {
    this.isOn = this.game.matches(':fullscreen');
    // In the full screen Escape doesn't reach the game, and the player who pressed it expects a pause.
    if (!this.isOn) this.game.send({ type: 'pause' });
  }
}

define('tetris-full-screen', FullScreenButton);
