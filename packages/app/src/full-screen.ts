import type { ReactiveElement } from 'lit';
import { whileConnected } from '@tetris-elements/page';
import type { Coordinator } from '@tetris-elements/protocol';

/** Gives an app the whole screen, and takes it back. */
export class FullScreen {
  constructor(private readonly app: Coordinator & ReactiveElement) {
    whileConnected(app, (signal) =>
      app.addEventListener('fullscreenchange', () => this.noticeChange(), { signal }),
    );
    // A closed game would leave the player in front of an empty screen.
    app.addEventListener('tetris-exit', () => this.isOn && this.toggle());
  }

  /** Not on an iPhone, nor in a frame that the page hasn't allowed it. */
  get isPossible(): boolean {
    return this.app.ownerDocument.fullscreenEnabled;
  }

  get isOn(): boolean {
    return this.isPossible && this.app.matches(':fullscreen');
  }

  readonly toggle = (): void => {
    const change = this.isOn ? this.app.ownerDocument.exitFullscreen() : this.app.requestFullscreen();
    // If the browser refuses, all stays as it is.
    change.catch(() => undefined);
  };

  private noticeChange(): void {
    // The browser keeps Escape for itself here, and the player who pressed it expects a pause.
    if (!this.isOn) this.app.send({ type: 'pause' });
    this.app.requestUpdate();
  }
}
