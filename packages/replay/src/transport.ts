import { Playback, startRound, type Happening, type Recording, type Round } from '@tetris-elements/engine';
import type { Status } from '@tetris-elements/protocol';

/** Waking later than this means that the computer slept. That time is not played. */
const LATE = 1000;

/** A recording in real time: its status, its speed, and one timer that sleeps until the next thing is due. */
export class Transport {
  status: Status = 'ready';
  speed = 1;

  private playback: Playback | null = null;
  private readonly blank = startRound({ seed: 0 });
  private happenings: Happening[] = [];
  /** The round was `elapsed` old at the real time `at`. */
  private anchor = { elapsed: 0, at: 0 };
  private timer: number | undefined;
  private timerDue = 0;

  /** @param onDue Called when the round would change; it should call `catchUp`. */
  constructor(private readonly onDue: () => void) {}

  get round(): Round {
    return this.playback?.round ?? this.blank;
  }

  get length(): number {
    return this.playback?.last.elapsed ?? 0;
  }

  load(recording: Recording | null): void {
    this.playback = recording && new Playback(recording);
    this.rewind();
  }

  rewind(): void {
    this.playback?.seek(0);
    this.enter('ready');
  }

  play(): void {
    if (!this.playback) return;
    if (this.status === 'over') this.playback.seek(0);
    this.enter('playing');
    // A round that ended in its first millisecond has nothing to wait for.
    if (this.round.outcome) this.enter('over');
  }

  pause(): void {
    if (this.status === 'playing') this.enter('paused');
  }

  seek(time: number): void {
    if (!this.playback) return;
    const { outcome } = this.playback.seek(time);
    this.enter(outcome ? 'over' : this.status === 'playing' ? 'playing' : 'paused');
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.enter(this.status);
  }

  catchUp(): void {
    if (this.status !== 'playing') return;
    const now = performance.now();
    if (now - this.timerDue > LATE) this.anchor.at += now - this.timerDue;
    const step = this.playback!.advanceTo(this.anchor.elapsed + (now - this.anchor.at) * this.speed);
    this.happenings = this.happenings.concat(step.happenings);
    if (step.round.outcome) this.enter('over');
    else this.sleep();
  }

  /** What has happened since the last call. */
  collect(): Happening[] {
    return this.happenings.splice(0);
  }

  private enter(status: Status): void {
    this.status = status;
    this.anchor = { elapsed: this.round.elapsed, at: performance.now() };
    this.sleep();
  }

  private sleep(): void {
    clearTimeout(this.timer);
    if (this.status !== 'playing') return;
    // The bar shows whole seconds, also while nothing moves.
    const nextSecond = (Math.floor(this.round.elapsed / 1000) + 1) * 1000;
    const due = Math.min(this.playback!.nextDue() ?? Infinity, nextSecond);
    this.timerDue = this.anchor.at + (due - this.anchor.elapsed) / this.speed;
    this.timer = setTimeout(this.onDue, Math.max(1, Math.ceil(this.timerDue - performance.now())));
  }
}
