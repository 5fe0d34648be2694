/** Waking later than this means that the computer slept. That time is not played. */
const LATE = 1000;

/** A round's time, and one timer that sleeps until the next thing is due. */
export class Clock {
  private origin = 0;
  private timer: number | undefined;
  private timerDue = Infinity;

  constructor(private readonly wake: () => void) {}

  runFrom(elapsed: number): void {
    this.origin = performance.now() - elapsed;
  }

  /** The round's age in whole milliseconds, given when its next change is due. */
  read(due: number | null): number {
    const elapsed = Math.round(performance.now() - this.origin);
    if (due === null || elapsed - due <= LATE) return elapsed;
    this.runFrom(Math.ceil(due));
    return Math.ceil(due);
  }

  /** Null cancels the timer. */
  wakeAt(due: number | null): void {
    if ((due ?? Infinity) === this.timerDue) return;
    clearTimeout(this.timer);
    this.timerDue = due ?? Infinity;
    if (due === null) return;
    this.timer = setTimeout(
      () => {
        this.timerDue = Infinity;
        this.wake();
      },
      Math.ceil(due) - Math.round(performance.now() - this.origin),
    );
  }
}
