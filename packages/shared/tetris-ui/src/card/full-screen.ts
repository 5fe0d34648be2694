import type { ReactiveElement, TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { whileConnected } from '@tetris-elements/ui/page';
import type { Coordinator } from '@tetris-elements/protocol';
import { iconButton } from '@tetris-elements/ui/widgets';

const ENLARGE = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';
const SHRINK = 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5';

/** Gives a game the whole screen, and takes it back. */
export class FullScreen {
  constructor(private readonly game: Coordinator & ReactiveElement) {
    whileConnected(game, (signal) =>
      game.addEventListener('fullscreenchange', () => this.noticeChange(), { signal }),
    );
    // A closed game would leave the player in front of an empty screen.
    game.addEventListener('tetris-exit', () => this.isOn && this.toggle());
  }

  /** Not on an iPhone, nor in a frame that the page hasn't allowed it. */
  get isPossible(): boolean {
    return this.game.ownerDocument.fullscreenEnabled;
  }

  get isOn(): boolean {
    return this.isPossible && this.game.matches(':fullscreen');
  }

  button({ msg }: Translator): TemplateResult {
    const name = this.isOn
      ? msg('Leave full screen', { id: 'app.leave-full-screen', desc: 'Button in the toolbar' })
      : msg('Full screen', { id: 'app.full-screen', desc: 'Button in the toolbar' });
    return iconButton('full-screen', name, this.isOn ? SHRINK : ENLARGE, this.toggle);
  }

  readonly toggle = (): void => {
    const change = this.isOn ? this.game.ownerDocument.exitFullscreen() : this.game.requestFullscreen();
    // If the browser refuses, all stays as it is.
    change.catch(() => undefined);
  };

  private noticeChange(): void {
    // The browser keeps Escape for itself here, and the player who pressed it expects a pause.
    if (!this.isOn) this.game.send({ type: 'pause' });
    this.game.requestUpdate();
  }
}
