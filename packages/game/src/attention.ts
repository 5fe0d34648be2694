import type { ReactiveController, ReactiveElement } from 'lit';
import type { Coordinator } from '@tetris-elements/protocol';
import { Listeners } from '@tetris-elements/ui/listeners';
import { lineage } from '@tetris-elements/ui/tree';
import { comesFrom, TEXT_ENTRY } from './event-origin.js';
import { whenGamepadIsThere } from './gamepad-loader.js';
import { Keyboard } from './keyboard.js';

/** Follows the player's attention: keys reach the game while it has it, and the round pauses when it goes. */
export class Attention implements ReactiveController {
  private readonly keyboard: Keyboard;
  private readonly pageListeners = new Listeners();
  private readonly fields = new Set<HTMLElement>();
  /** The game, and those of its parts that stand elsewhere on the page. */
  private readonly regions = new Set<Element>();

  constructor(private readonly game: Coordinator & ReactiveElement) {
    this.keyboard = new Keyboard(game);
    game.addController(this);
  }

  hostConnected(): void {
    const listeners = this.pageListeners;
    this.watch(this.game, listeners);
    listeners.add(window, 'keydown', (event: KeyboardEvent) => {
      if (this.game.state.keyboard === 'page') this.keyboard.down(event);
    });
    // Captured, because a key must be released wherever the focus has gone.
    listeners.add(window, 'keyup', (event: KeyboardEvent) => this.keyboard.up(event.code), true);
    listeners.add(window, 'blur', () => this.pause());
    listeners.add(document, 'visibilitychange', () => document.hidden && this.pause());
    whenGamepadIsThere(listeners, ({ followGamepads }) => followGamepads(this.game, this));
  }

  hostDisconnected(): void {
    this.pageListeners.clear();
    this.pause();
  }

  attach(part: HTMLElement, isField: boolean): () => void {
    const listeners = new Listeners();
    if (isField) this.fields.add(part);
    if (!lineage(part).includes(this.game)) this.watch(part, listeners);
    return () => {
      listeners.clear();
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

  private watch(region: Element, listeners: Listeners): void {
    this.regions.add(region);
    listeners.add(region, 'keydown', (event: KeyboardEvent) => {
      if (this.game.state.keyboard !== 'off') this.keyboard.down(event);
    });
    listeners.add(region, 'focusout', ({ relatedTarget }: FocusEvent) => {
      if (this.game.state.keyboard === 'focus' && !this.isOurs(relatedTarget as Element | null)) this.pause();
    });
    // A button that took the focus would take the next Space too, and a click on a panel would pause.
    listeners.add(region, 'mousedown', (event) => {
      if (this.game.state.status !== 'playing' || comesFrom(event, TEXT_ENTRY, this.game)) return;
      event.preventDefault();
      this.focusField({ preventScroll: true });
    });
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
