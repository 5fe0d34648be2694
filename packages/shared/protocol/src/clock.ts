/** A timer that fires more than this many milliseconds late means that the computer slept. That time is not played. */
const LATE = 1000;

/** A round's time, and one timer that fires when the next change is due. */
export class Clock {
  /** The round was `elapsed` old at the real time `at`, and has run at `speed` since. */
  private start = { elapsed: 0, at: 0, speed: 1 };
  private timer: number | undefined;
  private timerDue: number | null = null;

  constructor(private readonly onDue: () => void) {}

  runFrom(elapsed: number, speed = 1): void {
    this.start = { elapsed, at: performance.now(), speed };
    this.wakeAt(null);
  }

  /** The round's age in whole milliseconds, given when its next change is due. */
  read(due: number | null): number {
    const { elapsed, start } = this;
    if (due === null || elapsed - due <= LATE * start.speed) return elapsed;
    this.runFrom(Math.ceil(due), start.speed);
    return Math.ceil(due);
  }

  /** Null cancels the timer. */
  wakeAt(due: number | null): void {
    if (due === this.timerDue) return;
    clearTimeout(this.timer);
    this.timerDue = due;
    if (due === null) return;
    const onTimeout = (): void => {
      this.timerDue = null;
      this.onDue();
    };
    this.timer = setTimeout(onTimeout, Math.ceil((Math.ceil(due) - this.elapsed) / this.start.speed));
  }

  private get elapsed(): number {
    const { elapsed, at, speed } = this.start;
    return Math.round(elapsed + (performance.now() - at) * speed);
  }
}
