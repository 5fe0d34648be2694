import type { ReactiveElement } from 'lit';
import { lineage, whileConnected } from '@tetris-elements/page';
import type { Coordinator } from '@tetris-elements/protocol';
import { comesFrom, TEXT_ENTRY } from './event-origin.js';
import { Gamepads } from './gamepad.js';
import { Keyboard } from './keyboard.js';

/** Follows the player's attention: keys reach the game while it has it, and the round pauses when it goes. */
export class InputFocus {
  private readonly keyboard: Keyboard;
  private readonly fields = new Set<HTMLElement>();
  /** The game, and those of its parts that stand elsewhere on the page. */
  private readonly regions = new Set<HTMLElement>();

  constructor(private readonly game: Coordinator & ReactiveElement) {
    this.keyboard = new Keyboard(game);
    const gamepads = new Gamepads(game, this);
    whileConnected(game, (signal) => {
      this.watchRegion(game, signal);
      this.watchPage(signal);
      gamepads.compete(signal);
    });
  }

  attach(part: HTMLElement, isField: boolean): () => void {
    const attached = new AbortController();
    if (isField) this.fields.add(part);
    if (!lineage(part).includes(this.game)) this.watchRegion(part, attached.signal);
    return () => {
      attached.abort();
      this.fields.delete(part);
      this.regions.delete(part);
    };
  }

  /** Without a `<tetris-board>`, a focusable child stands in for it, or the game itself. */
  focusField(options?: FocusOptions): void {
    const { game } = this;
    const shown = [...this.fields].find((field) => field.getClientRects().length);
    const field = shown ?? game.querySelector<HTMLElement>('[tabindex]');
    if (field) return field.focus(options);
    if (!game.hasAttribute('tabindex')) game.tabIndex = -1;
    HTMLElement.prototype.focus.call(game, options);
  }

  get hasFocus(): boolean {
    return [...this.regions].some((region) => region.matches(':focus-within'));
  }

  private watchPage(signal: AbortSignal): void {
    const { game, keyboard } = this;
    window.addEventListener('keydown', (event) => game.state.keyboard === 'page' && keyboard.down(event), {
      signal,
    });
    // Captured, because a key must be released wherever the focus has gone.
    window.addEventListener('keyup', ({ code }) => keyboard.up(code), { capture: true, signal });
    window.addEventListener('blur', () => this.pause(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.pause(), { signal });
    signal.addEventListener('abort', () => this.pause());
  }

  private watchRegion(region: HTMLElement, signal: AbortSignal): void {
    const { game, keyboard } = this;
    this.regions.add(region);
    region.addEventListener('keydown', (event) => game.state.keyboard !== 'off' && keyboard.down(event), {
      signal,
    });
    region.addEventListener('focusout', (event) => this.pauseIfLeft(event), { signal });
    region.addEventListener('mousedown', (event) => this.keepFocusOnField(event), { signal });
  }

  private pauseIfLeft({ relatedTarget }: FocusEvent): void {
    if (this.game.state.keyboard === 'focus' && !this.isOurs(relatedTarget as Element | null)) this.pause();
  }

  /** A button that took the focus would take the next Space too, and a click on a panel would pause. */
  private keepFocusOnField(event: MouseEvent): void {
    if (this.game.state.status !== 'playing' || comesFrom(event, TEXT_ENTRY, this.game)) return;
    event.preventDefault();
    this.focusField({ preventScroll: true });
  }

  private isOurs(target: Element | null): boolean {
    if (!target) return false;
    // Focus that enters another shadow root is reported as its host's, and a part may be in there.
    const mayHoldPart = (region: Element): boolean => !!target.shadowRoot && lineage(region).includes(target);
    return [...this.regions].some((region) => lineage(target).includes(region) || mayHoldPart(region));
  }

  private pause(): void {
    this.game.send({ type: 'pause' });
  }
}
