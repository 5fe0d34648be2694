import type { ReactiveController, ReactiveElement } from 'lit';
import type { Coordinator } from '@tetris-elements/protocol';
import { nothingHasFocus } from '@tetris-elements/ui/page';
import type { Progress } from './progress/progress.js';

interface Host extends ReactiveElement {
  readonly lesson: Coordinator;
  readonly progress: Progress;
  readonly area: ReactiveElement | null;
  readonly dialog: Element | null;
}

/** Moves the focus from one screen of a lesson to the next. It never takes the focus from the page. */
export class FocusController implements ReactiveController {
  /** Whether the current task has followed another one. */
  isNewTask = false;
  /** Whether the lesson had the focus at that time. */
  arrivedWithFocus = false;

  private hadFocus = false;
  private isFocusRemembered = false;
  private isRequested = false;
  private shownKey?: string;

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  /** If the lesson has the focus, it calls its `focus` after the next render. */
  requestFocus(): void {
    this.isRequested = this.hasFocus;
  }

  /** Call it before a change by which an element inside may remove the focused one ahead of the host's render. */
  rememberFocus(): void {
    this.isFocusRemembered = this.hasFocus;
  }

  handleStatusChange(): void {
    const { lesson } = this.host;
    const { status } = lesson.state;
    // The focused button is about to be removed, which would pause the round. This also covers a start by gamepad.
    if (status === 'playing' && this.hasFocus) lesson.focus({ preventScroll: true });
    this.isRequested = status === 'ready' && this.hasFocus;
  }

  hostUpdate(): void {
    const { progress } = this.host;
    const key = progress.key && `${progress.key} ${progress.generation}`;
    this.hadFocus = this.hasFocus || this.isFocusRemembered;
    this.isFocusRemembered = false;
    if (key === this.shownKey) return;
    this.isNewTask = !!this.shownKey && !!key;
    this.arrivedWithFocus = this.hadFocus;
    this.isRequested ||= this.hadFocus;
    this.shownKey = key;
  }

  hostUpdated(): void {
    const { host, hadFocus, isRequested } = this;
    this.isRequested = false;
    // The focused element may be removed, and Start is added, only as the elements inside the host render.
    void host.area!.updateComplete.then(() => {
      const isLost = (hadFocus || isRequested) && nothingHasFocus(host);
      if (!host.dialog && (isLost || (isRequested && this.hasFocus)))
        host.lesson.focus({ preventScroll: true });
    });
  }

  private get hasFocus(): boolean {
    const { lesson } = this.host;
    // The first test misses a link in a task's text, and the second misses a modal dialog.
    return !!lesson.shadowRoot!.activeElement || lesson.matches(':focus-within');
  }
}
