import type { LitElement, ReactiveController } from 'lit';
import type { Command, Coordinator, Status } from '@tetris-elements/protocol';
import { consumeKey } from '@tetris-elements/ui/input';
import { windowOf } from '@tetris-elements/ui/page';
import { BoxWatcher } from './box-watcher.js';
import type { AppWindow } from './window.js';

type App = LitElement & Coordinator & { readonly launcher: boolean; readonly standalone: boolean };

/** The app stands on the page, is only an icon, or is open in a window over the page. */
type View = 'page' | 'icon' | 'window';

interface LauncherOptions {
  /** Closes the app's dialogs, which the window would cover, and renders at once. */
  readonly showNow: () => void;
  /** Moves the focus to what the player would use next. */
  readonly focusView: () => void;
}

/** The commands that begin play, with the statuses in which they do that. */
const BEGINS_PLAY = new Map<Command['type'], readonly Status[]>([
  ['start', ['ready', 'over']],
  ['restart', ['paused', 'over']],
  ['resume', ['paused']],
]);

/** Decides on the app's `view`. That is separate from the game's status, so a round or a result can wait behind the icon. */
export class LauncherController implements ReactiveController {
  private readonly box: BoxWatcher;
  private isOpen = false;
  /** A script plays in a narrow box by itself, as a bot's demo does. That must neither stop nor cover the page. */
  private staysInPlace = false;
  private renderedView?: View;
  private hadFocus = false;

  constructor(
    private readonly app: App,
    private readonly options: LauncherOptions,
  ) {
    this.box = new BoxWatcher(app, () => {
      this.staysInPlace = app.state.status === 'playing' && !this.isOpen && !app.hasKeys;
      app.requestUpdate();
    });
    app.addController(this);
    app.addEventListener('tetris-exit', () => app.state.status === 'closed' && this.close());
    // The page's own shortcuts must not act behind the window.
    app.addEventListener('keydown', (event) => this.isOpen && consumeKey(event));
  }

  get view(): View {
    const { launcher, standalone } = this.app;
    if (this.isOpen) return 'window';
    return !standalone && (launcher || (this.box.isNarrow && !this.staysInPlace)) ? 'icon' : 'page';
  }

  /** Call it before a command is carried out. The field must show by then, because the game focuses and watches it. */
  prepareFor(type: Command['type']): void {
    const { app } = this;
    if (!app.isConnected || !(type === 'open' || BEGINS_PLAY.get(type)?.includes(app.state.status))) return;
    if (!app.hasUpdated) this.box.measure();
    if (this.view !== 'icon') return;
    const isForPlayer = app.hasKeys || windowOf(app).navigator.userActivation.isActive;
    if (type === 'open' || app.launcher || isForPlayer) this.isOpen = true;
    else this.staysInPlace = true;
    app.requestUpdate();
    this.options.showNow();
  }

  hostUpdate(): void {
    const { app } = this;
    if (!app.hasUpdated) this.box.measure();
    this.hadFocus = this.renderedView === 'window' || app.matches(':focus-within');
  }

  hostUpdated(): void {
    const { app, view, renderedView } = this;
    this.renderedView = view;
    app.renderRoot.querySelector<AppWindow>('tetris-app-window')!.performUpdate();
    if (view === 'icon' && app.state.status === 'playing') app.send({ type: 'pause' });
    if (view !== renderedView && (view === 'window' || this.hadFocus)) this.options.focusView();
  }

  hostDisconnected(): void {
    this.close();
  }

  readonly pauseOrClose = (): void => {
    if (this.app.state.status === 'playing') this.app.send({ type: 'pause' });
    else this.close();
  };

  /** Returns to the icon, and keeps the round. */
  readonly close = (): void => {
    this.isOpen = this.staysInPlace = false;
    this.app.requestUpdate();
  };
}
