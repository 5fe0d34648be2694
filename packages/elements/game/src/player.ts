import type { ReactiveElement } from 'lit';
import { focusIsFree, lineage, whileConnected, windowOf } from '@tetris-elements/ui/page';
import { isRunning, type Command, type Coordinator, type PartOptions } from '@tetris-elements/protocol';
import { keepTakenKeys } from '@tetris-elements/ui/input';
import { comesFrom, TEXT_ENTRY } from './event-origin.js';
import { Gamepads } from './gamepad.js';
import { Keyboard } from './keyboard.js';
import { Whereabouts } from './whereabouts.js';

/**
 * The person at a game, as against a page's script. Their keys reach the game while they attend to it, and their
 * round pauses when they no longer do.
 */
export class Player {
  readonly parts = new Set<PartOptions>();

  private readonly place: Whereabouts;
  private readonly keyboard: Keyboard;
  /** Whether a person has had a hand in this round. */
  private plays = false;
  private lastInput?: Event;
  private isSending = false;

  /** @param proceed What Enter does while no round is played. */
  constructor(
    private readonly element: Coordinator & ReactiveElement & { readonly container: Coordinator | null },
    proceed: () => void,
  ) {
    this.place = new Whereabouts(this, () => this.pauseIfUnseen());
    this.keyboard = new Keyboard(this, () => this.act(proceed));
    const gamepads = new Gamepads(this);
    whileConnected(element, (signal) => {
      this.place.join(signal);
      this.listenIn(this.game, signal);
      this.listenToPage(signal);
      gamepads.compete(signal);
    });
  }

  get game(): Coordinator {
    return this.element.container ?? this.element;
  }

  /** Whether what the game is doing just now is the doing of a person's key, button, gesture or gamepad. */
  get acts(): boolean {
    return this.isSending || (this.lastInput?.eventPhase ?? Event.NONE) !== Event.NONE;
  }

  get hasFocus(): boolean {
    return this.place.hasFocus;
  }

  get hasKeys(): boolean {
    return this.hasFocus || (this.game.state.keyboard === 'page' && focusIsFree(this.game) && this.seesGame);
  }

  get seesGame(): boolean {
    return this.place.isSeen;
  }

  /** For keys and gamepads, whose input need not be an event within the game. */
  send(command: Command): void {
    this.act(() => this.game.send(command));
  }

  attach(part: HTMLElement, options: PartOptions): () => void {
    const attached = new AbortController();
    this.parts.add(options);
    attached.signal.addEventListener('abort', () => this.parts.delete(options));
    if (options.isField) this.place.addField(part, attached.signal);
    if (!lineage(part).includes(this.game)) {
      this.place.addRegion(part, attached.signal);
      this.listenIn(part, attached.signal);
    }
    return () => attached.abort();
  }

  focusField(options?: FocusOptions): void {
    this.place.focusField(options);
  }

  noticeCommand({ type }: Command): void {
    if ((type === 'start' || type === 'restart') && !isRunning(this.game.state)) this.plays = this.acts;
    else if (['press', 'resume', 'restart', 'undo', 'hint'].includes(type)) this.plays ||= this.acts;
  }

  /** A round has begun or goes on. A script's command moves the focus only during a gesture. */
  enterPlay(afterSave: boolean): void {
    const { game, place, acts } = this;
    const inGesture = windowOf(game).navigator.userActivation?.isActive ?? true;
    const takesFocus = afterSave ? place.hasFocus : acts || (inGesture && !place.focusIsInUse);
    if (takesFocus) game.focus({ preventScroll: acts || afterSave });
    if (acts && !afterSave) void place.bringIntoView();
    else place.lookAgain();
  }

  pauseIfUnseen(): void {
    if (this.plays && !this.seesGame) this.pause();
  }

  private act(work: () => void): void {
    const before = this.isSending;
    this.isSending = true;
    try {
      work();
    } finally {
      this.isSending = before;
    }
  }

  private listenToPage(signal: AbortSignal): void {
    const { game, keyboard } = this;
    const { ownerDocument } = game;
    const view = windowOf(game);
    const hear = (event: KeyboardEvent): unknown => game.state.keyboard === 'page' && keyboard.down(event);
    // Below the document, where a page's own shortcuts listen. The window hears what a script sends to either.
    keepTakenKeys(ownerDocument.documentElement, signal);
    ownerDocument.documentElement.addEventListener('keydown', hear, { signal });
    view.addEventListener('keydown', hear, { signal });
    // Captured, because a key must be released wherever the focus has gone.
    view.addEventListener('keyup', ({ code }) => keyboard.up(code), { capture: true, signal });
    const leave = (): void => {
      this.pause();
      keyboard.releaseAll();
    };
    view.addEventListener('blur', leave, { signal });
    ownerDocument.addEventListener('visibilitychange', () => ownerDocument.hidden && leave(), { signal });
    signal.addEventListener('abort', leave);
  }

  private listenIn(region: HTMLElement, signal: AbortSignal): void {
    const { game, keyboard } = this;
    for (const type of ['keydown', 'pointerdown', 'pointerup', 'click']) {
      region.addEventListener(type, (event) => event.isTrusted && (this.lastInput = event), {
        capture: true,
        signal,
      });
    }
    region.addEventListener('keydown', (event) => game.state.keyboard !== 'off' && keyboard.down(event), {
      signal,
    });
    region.addEventListener('focusout', (event) => this.pauseIfLeft(event), { signal });
    region.addEventListener('mousedown', (event) => this.keepFocusOnField(event), { signal });
  }

  private pauseIfLeft({ relatedTarget }: FocusEvent): void {
    if (this.game.state.keyboard === 'focus' && !this.place.holds(relatedTarget as Element | null))
      this.pause();
  }

  /** A button that took the focus would take the next Space too, and a click on a panel would pause. */
  private keepFocusOnField(event: MouseEvent): void {
    if (this.game.state.status !== 'playing' || comesFrom(event, TEXT_ENTRY, this.game)) return;
    event.preventDefault();
    this.focusField({ preventScroll: true });
  }

  private pause(): void {
    this.game.send({ type: 'pause' });
  }
}
