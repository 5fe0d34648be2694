import {
  startRound,
  type Chronicle,
  type Happening,
  type Move,
  type Playback,
  type Round,
} from '@tetris-elements/engine';
import type { CheckedReplay, Replay } from '@tetris-elements/formats';
import type { Status } from '@tetris-elements/protocol';
import { Clock } from '@tetris-elements/protocol/coordinating';
import type { ReplayCommand } from './commands.js';
import { timeOfStep } from './piece-times.js';

const NO_MOVES: readonly Move[] = [];

/** Plays, pauses and seeks a replay in real time. It uses no DOM. */
export class ReplayPlayer {
  status: Status = 'ready';
  speed = 1;
  replay: Replay | null = null;
  history: Chronicle | null = null;

  private playback: Playback | null = null;
  private readonly blank = startRound({ seed: 0 });
  private happenings: Happening[] = [];
  private jumped = false;
  private readonly clock: Clock;

  /** @param onDue Called when the round would change; it should call `catchUp`. */
  constructor(onDue: () => void) {
    this.clock = new Clock(onDue);
  }

  get round(): Round {
    return this.playback?.round ?? this.blank;
  }

  get moves(): readonly Move[] {
    return this.history?.moves ?? NO_MOVES;
  }

  load(checked: CheckedReplay | null): void {
    this.replay = checked?.replay ?? null;
    this.playback = checked?.playback ?? null;
    this.history = checked?.chronicle ?? null;
    this.happenings = [];
    this.jumped = true;
    this.rewind();
  }

  /** A command that doesn't fit the status is ignored. */
  apply(command: ReplayCommand): void {
    const { status } = this;
    if (command.type === 'start' && (status === 'ready' || status === 'over')) this.play();
    else if (command.type === 'resume' && status === 'paused') this.play();
    else if (command.type === 'pause') this.pause();
    else if (command.type === 'abort') this.rewind();
    else if (command.type === 'speed') this.setSpeed(command.speed);
    else if (command.type === 'seek') this.seek(command.time);
    else if (command.type === 'step') this.step(command.pieces);
  }

  play(): void {
    if (!this.playback) return;
    if (this.status === 'over') this.playback.seek(0);
    this.setStatus('playing');
    // A round that ended in its first millisecond has nothing to wait for.
    if (this.round.outcome) this.setStatus('over');
  }

  pause(): void {
    if (this.status === 'playing') this.setStatus('paused');
  }

  catchUp(): void {
    if (this.status !== 'playing') return;
    const step = this.playback!.advanceTo(this.clock.read(this.due));
    this.happenings = this.happenings.concat(step.happenings);
    if (step.round.outcome) this.setStatus('over');
    else this.clock.wakeAt(this.due);
  }

  /** Returns what has happened since the last call, and whether the round's time has jumped. */
  takeChanges(): { happenings: Happening[]; jumped: boolean } {
    const { jumped } = this;
    this.jumped = false;
    return { happenings: this.happenings.splice(0), jumped };
  }

  private rewind(): void {
    this.playback?.seek(0);
    this.setStatus('ready');
  }

  private seek(time: number): void {
    if (!this.playback) return;
    const { outcome } = this.playback.seek(time);
    this.jumped = true;
    if (outcome) this.setStatus('over');
    else this.setStatus(this.status === 'playing' ? 'playing' : 'paused');
  }

  private step(pieces: number): void {
    this.pause();
    this.seek(timeOfStep(this.moves, this.round.lockedPieces, pieces));
  }

  private setSpeed(speed: number): void {
    this.speed = speed;
    this.setStatus(this.status);
  }

  private setStatus(status: Status): void {
    this.status = status;
    this.clock.runFrom(this.round.elapsed, this.speed);
    if (status === 'playing') this.clock.wakeAt(this.due);
  }

  /** The bar shows whole seconds, also while nothing moves. */
  private get due(): number {
    const nextSecond = (Math.floor(this.round.elapsed / 1000) + 1) * 1000;
    return Math.min(this.playback!.nextDue() ?? Infinity, nextSecond);
  }
}
