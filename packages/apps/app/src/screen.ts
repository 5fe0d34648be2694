import type { ReactiveElement } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import {
  isRunning,
  playerStart,
  type Command,
  type Coordinator,
  type GameState,
  type KeyAction,
  type Replay,
} from '@tetris-elements/protocol';
import { FullScreen } from '@tetris-elements/tetris-ui/card';
import { KeyLabels } from '@tetris-elements/tetris-ui/names';
import { Bests } from '@tetris-elements/tetris-ui/scores';

export type DialogName = 'load' | 'settings' | 'rules' | 'replay' | 'home' | 'quit';

const INTRO_PIECES = 2;

/** What the app shows beyond the game's state, and what its views get to work with. */
export class Screen {
  dialog: DialogName | null = null;
  /** What the replay dialog shows. */
  replay: Replay | null = null;
  watchesMatch = false;
  readonly bests: Bests;
  readonly fullScreen: FullScreen;

  private resumeOnClose = false;
  private introPiecesLeft = 0;
  private readonly keyLabels: KeyLabels;

  constructor(readonly app: Coordinator & ReactiveElement & { readonly standalone: boolean }) {
    this.bests = new Bests(app);
    this.fullScreen = new FullScreen(app);
    this.keyLabels = new KeyLabels(app);
    app.addEventListener('tetris-watch', ({ detail }) => this.watch(detail.replay));
    app.addEventListener('tetris-lock', () => this.noticeLock());
  }

  get state(): GameState {
    return this.app.state;
  }

  get hasIntro(): boolean {
    return this.introPiecesLeft > 0 && isRunning(this.state);
  }

  get t(): Translator {
    return this.app.context.t;
  }

  readonly send = (command: Command): void => this.app.send(command);

  /** Opens a dialog, and pauses the round for it. */
  readonly open = (dialog: DialogName): void => {
    this.resumeOnClose = this.state.status === 'playing';
    this.send({ type: 'pause' });
    this.dialog = dialog;
    this.app.requestUpdate();
  };

  /** Closes the dialog, and resumes the round if opening it paused one. */
  readonly close = (): void => {
    this.dialog = null;
    this.app.requestUpdate();
    if (this.resumeOnClose) this.send({ type: 'resume' });
  };

  /** What is printed on the keys of an action. */
  keysFor(action: KeyAction): string[] {
    return this.state.settings.keys[action].map((code) => this.keyLabels.of(code, this.t));
  }

  focusMainButton(): void {
    this.app
      .shadowRoot!.querySelector<HTMLElement>('.launcher, .menu button')
      ?.focus({ preventScroll: true });
  }

  watch(replay: Replay | null): void {
    this.replay = replay;
    this.open('replay');
  }

  /** The dialog can open a file by itself, so only its state tells what is on show. */
  noticeReplay({ opponent }: GameState): void {
    if (this.watchesMatch === Boolean(opponent)) return;
    this.watchesMatch = Boolean(opponent);
    this.app.requestUpdate();
  }

  start(): void {
    const { hint: wantsIntro } = this.state.settings;
    if (wantsIntro) this.send({ type: 'configure', settings: { hint: false } });
    this.send(playerStart(this.state));
    this.introPiecesLeft = wantsIntro ? INTRO_PIECES : 0;
  }

  /** A restart doesn't bring the introduction again. */
  noticeNewRound(): void {
    this.introPiecesLeft = 0;
    this.app.requestUpdate();
  }

  noticeStatus(): void {
    this.dialog = null;
  }

  private noticeLock(): void {
    if (!this.introPiecesLeft) return;
    this.introPiecesLeft--;
    this.app.requestUpdate();
  }
}
