/** How long a redraw waits for each item that it will draw, in milliseconds. */
const WAIT_PER_ITEM = 2;

/**
 * Shows work that goes through a list. Drawing the whole list after each item would cost the square of its length, so
 * a longer list is drawn less often.
 */
export class Redraw {
  private timer?: number;

  constructor(private readonly draw: () => void) {}

  soon(items: number): void {
    this.timer ??= setTimeout(() => this.now(), items * WAIT_PER_ITEM);
  }

  now(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.draw();
  }
}
