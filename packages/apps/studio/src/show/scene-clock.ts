import type { Playback, Round } from '@tetris-elements/engine';
import { inSlices } from '@tetris-elements/engine/slices';
import { checkReplay, type Replay } from '@tetris-elements/formats';

const COUNTDOWN = 3000;
const SPEED_LIMITS = [0.5, 64] as const;
/** The automatic speed doubles each time that the class has watched for this many milliseconds. */
const DOUBLING_TIME = 12_000;
/** A late frame is played in parts of this many milliseconds, so that the speed changes at the same moments. */
const LONGEST_STEP = 50;

export interface ClockOptions {
  readonly replays: readonly (Replay | null)[];
  /** For how many milliseconds the scene goes on after the last round has ended. */
  readonly tail?: number;
  /** The automatic speed at the start. */
  readonly firstSpeed: number;
  /** Whether the automatic speed is held at `firstSpeed`. It must look only at what the class can see. */
  isExciting(rounds: readonly (Round | null)[]): boolean;
}

/** Plays replays on one clock: a count-down, the rounds and a tail. It asks for frames only while that clock runs. */
export class SceneClock {
  /** In the rounds' milliseconds. It is negative during the count-down. */
  time = -COUNTDOWN;
  /** The real milliseconds for which it has run. */
  watched = 0;
  /** The time at which the last round ends. It is infinite until the replays have been checked. */
  end = Infinity;
  /** The round of each replay at `time`, or null for one that is missing or damaged. */
  rounds: readonly (Round | null)[] = [];
  isPaused = false;

  private playbacks: (Playback | null)[] = [];
  private chosenSpeed?: number;
  private frame = 0;
  private readonly stopped = new AbortController();

  constructor(
    private readonly options: ClockOptions,
    private readonly onChange: () => void,
  ) {
    // It is rejected only by `stop`.
    inSlices(this.load(), this.stopped.signal).catch(() => undefined);
    this.schedule();
  }

  get isLoaded(): boolean {
    return this.end < Infinity;
  }

  /** Whether every round has ended. */
  get hasEnded(): boolean {
    return this.isLoaded && this.time >= this.end;
  }

  /** Whether the tail has passed too. */
  get isOver(): boolean {
    return this.isLoaded && this.time >= this.total;
  }

  /** The automatic speed depends on the time that has passed, and not on the time that is left, which is a result. */
  get speed(): number {
    if (this.chosenSpeed) return this.chosenSpeed;
    const { firstSpeed } = this.options;
    if (this.options.isExciting(this.rounds)) return firstSpeed;
    return firstSpeed * 2 ** Math.floor(Math.log2(1 + Math.max(0, this.time) / firstSpeed / DOUBLING_TIME));
  }

  changeSpeed(factor: number): void {
    this.chosenSpeed = Math.min(Math.max(this.speed * factor, SPEED_LIMITS[0]), SPEED_LIMITS[1]);
    this.schedule();
  }

  pause(isPaused: boolean): void {
    this.isPaused = isPaused && !this.isOver;
    this.schedule();
  }

  /** Ends the count-down if it runs, and else the whole scene. */
  skip(): void {
    if (this.time < 0) this.moveTo(0);
    else if (this.isLoaded) this.moveTo(this.total);
    this.schedule();
  }

  stop(): void {
    this.stopped.abort();
    cancelAnimationFrame(this.frame);
  }

  private get total(): number {
    return this.end + (this.options.tail ?? 0);
  }

  private *load(): Generator<void, void> {
    const playbacks: (Playback | null)[] = [];
    for (const replay of this.options.replays) {
      const checked = yield* checkReplay(replay);
      playbacks.push(checked.ok ? checked.value.playback : null);
      yield;
    }
    this.playbacks = playbacks;
    this.end = Math.max(0, ...playbacks.map((playback) => playback?.last.elapsed ?? 0));
    this.moveTo(this.time);
    this.schedule();
  }

  private moveTo(time: number): void {
    const isJump = time - this.time > LONGEST_STEP * SPEED_LIMITS[1];
    this.time = Math.min(time, this.isLoaded ? this.total : 0);
    const at = Math.floor(this.time);
    this.rounds = this.playbacks.map((playback) => {
      if (!playback || at < 0 || playback.round.outcome) return playback?.round ?? null;
      return isJump ? playback.seek(at) : playback.advanceTo(at).round;
    });
  }

  private schedule(since = performance.now()): void {
    cancelAnimationFrame(this.frame);
    this.onChange();
    if (this.isPaused || this.isOver || (this.time >= 0 && !this.isLoaded)) return;
    this.frame = requestAnimationFrame(() => {
      const now = performance.now();
      for (let left = now - since; left > 0 && !this.isOver; left -= LONGEST_STEP) {
        const speed = this.time < 0 || this.hasEnded ? 1 : this.speed;
        this.moveTo(this.time + Math.min(left, LONGEST_STEP) * speed);
      }
      this.watched += now - since;
      this.schedule(now);
    });
  }
}
