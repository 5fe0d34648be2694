import type { Action, Command } from '@tetris-elements/protocol';

/** Turns the pointers on the buttons into presses and releases. Each finger is a source of its own. */
export class PointerController {
  private readonly held = new Map<number, Action>();
  /** The actions whose next click has been dealt with as a press already. */
  private readonly pressed = new Set<Action>();

  constructor(private readonly send: (command: Command) => void) {}

  down(event: PointerEvent, action: Action): void {
    if (event.button !== 0) return;
    // A touch stays captured by its button unless that is undone, and sliding off would go unnoticed.
    const target = event.target as Element;
    if (target.hasPointerCapture(event.pointerId)) target.releasePointerCapture(event.pointerId);
    this.up(event.pointerId);
    this.held.set(event.pointerId, action);
    this.pressed.add(action);
    this.send({ type: 'press', action, source: `pointer-${event.pointerId}` });
  }

  up(pointerId: number): void {
    const action = this.held.get(pointerId);
    this.held.delete(pointerId);
    if (action) this.send({ type: 'release', action, source: `pointer-${pointerId}` });
  }

  releaseAll(): void {
    for (const pointerId of this.held.keys()) this.up(pointerId);
  }

  /** A keyboard, a screen reader or a script clicks without pressing first. */
  click(event: MouseEvent, action: Action): void {
    if (this.pressed.delete(action) && event.detail > 0) return;
    this.send({ type: 'press', action, source: 'click' });
    this.send({ type: 'release', action, source: 'click' });
  }
}
