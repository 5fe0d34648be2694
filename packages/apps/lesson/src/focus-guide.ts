import type { ReactiveController } from 'lit';
import { focusIsFree } from '@tetris-elements/ui/page';
import { nextTask } from '@tetris-elements/engine/slices';
import { isRunning, type GameState } from '@tetris-elements/protocol';
import { spokenBrief } from './brief.js';
import { revealCurrentTask } from './overview.js';
import type { Screen } from './screen.js';

/**
 * Leads the focus, the eye and a screen reader from one screen of a lesson to the next. It never takes the focus from
 * the page.
 */
export class FocusGuide implements ReactiveController {
  private hadFocus = false;
  private wantsMainButton = false;
  private shownKey?: string;
  private shownDialog: Screen['dialog'] = null;

  constructor(private readonly screen: Screen) {
    screen.game.addController(this);
  }

  noticeStatus({ status }: GameState, before: GameState): void {
    const { game, resultFrame } = this.screen;
    if (status === 'over') resultFrame.arrive(game.hasKeys ?? false);
    else if (before.status === 'over') resultFrame.stopWaiting();
    // Also without a user gesture, as from a gamepad: the focused button is about to go, and that would pause the round.
    if (status === 'playing' && this.hasFocus) game.focus({ preventScroll: true });
    this.wantsMainButton = status === 'ready' && this.hasFocus;
  }

  /** Start, else the result, else the field. False if the game's own way of focusing the field is to follow. */
  focus(options?: FocusOptions): boolean {
    const { state, resultFrame } = this.screen;
    const { root } = this;
    if (state.status === 'over') resultFrame.focus();
    else if (!isRunning(state)) root?.querySelector<HTMLElement>('.menu button')?.focus(options);
    else {
      // Both would keep the focus from the board until the next render.
      if (state.status === 'playing') root?.querySelector('tetris-dialog')?.close();
      root?.querySelector('.table')?.removeAttribute('inert');
    }
    return !isRunning(state);
  }

  hostUpdate(): void {
    this.hadFocus = this.hasFocus;
  }

  hostUpdated(): void {
    const { game, progress, dialog, hasChosenTask } = this.screen;
    const isNewTask = progress.key !== this.shownKey;
    const lostFocus = this.hadFocus && focusIsFree(game);
    if (!dialog && (lostFocus || this.wantsMainButton || ((isNewTask || hasChosenTask) && this.hadFocus)))
      game.focus({ preventScroll: true });
    // Start is described by the task, so with the focus there it has been read already.
    const isNews = this.shownKey && progress.key && !this.hadFocus;
    if (isNewTask) this.say(isNews ? spokenBrief(this.screen) : '');
    // By then the parts have rendered, and the list has its height.
    if (isNewTask || dialog !== this.shownDialog) void nextTask().then(() => revealCurrentTask(this.root!));
    this.wantsMainButton = this.screen.hasChosenTask = false;
    this.shownKey = progress.key;
    this.shownDialog = dialog;
  }

  private get root(): ShadowRoot | null {
    return this.screen.game.shadowRoot;
  }

  private get hasFocus(): boolean {
    // The first misses a link in a task's text, and the second a modal dialog.
    return !!this.root?.activeElement || this.screen.game.matches(':focus-within');
  }

  private say(text: string): void {
    this.root!.querySelector('#news')!.textContent = text;
  }
}
