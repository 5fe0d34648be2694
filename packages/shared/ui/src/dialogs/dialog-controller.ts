import { nothing, type ReactiveControllerHost } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

/** A game with a clock, which must not run behind a dialog. */
interface PausableGame {
  readonly state: { readonly status: string };
  send(command: { readonly type: 'pause' | 'resume' }): void;
}

/**
 * Holds the one open dialog of an element, and pauses the round while it is open. The element puts `content` into its
 * template. A game without a clock leaves out `game`.
 */
export class DialogController {
  private template: (() => unknown) | null = null;
  private resumesOnClose = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly game?: PausableGame,
  ) {}

  /** The open dialog, or nothing. */
  get content(): unknown {
    // A listener of the page may have resumed the round at once.
    if (!this.template || this.isPlaying) return nothing;
    return keyed(this.template, this.template());
  }

  /** Pauses the round and opens a dialog, in place of any other. `template` is called each time that the host renders. */
  open(template: () => unknown): void {
    const resumesOnClose = this.resumesOnClose || this.isPlaying;
    this.game?.send({ type: 'pause' });
    this.show(template, resumesOnClose);
  }

  /** Closes the dialog, and resumes the round if `open` paused it. */
  readonly close = (): void => {
    const { resumesOnClose } = this;
    this.discard();
    if (resumesOnClose) this.game?.send({ type: 'resume' });
  };

  /** Closes the dialog without resuming. The host calls this when the round's status changes. */
  discard(): void {
    if (this.template) this.show(null, false);
  }

  private get isPlaying(): boolean {
    return this.game?.state.status === 'playing';
  }

  private show(template: (() => unknown) | null, resumesOnClose: boolean): void {
    this.template = template;
    this.resumesOnClose = resumesOnClose;
    this.host.requestUpdate();
  }
}
