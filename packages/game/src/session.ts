import {
  advanceTo,
  applyInput,
  HELD_ACTIONS,
  nextDue,
  type Action,
  type Happening,
  type Input,
  type Repeat,
  type Round,
  type Step,
} from '@tetris-elements/engine';
import type { Status } from '@tetris-elements/protocol';
import { Clock } from '@tetris-elements/protocol/coordinating';

/** A round in real time: its status, its clock, and who holds which input. It knows no DOM. */
export class Session {
  status: Status = 'ready';
  /** While `ready`, a loaded round if there is one. */
  round: Round | null = null;

  private happenings: Happening[] = [];
  private readonly holders = new Map<Action, Set<unknown>>();
  private readonly clock: Clock;
  private ownLockAt = -Infinity;

  /** @param onDue Called when the round would change by itself; it should call `catchUp`. */
  constructor(onDue: () => void) {
    this.clock = new Clock(onDue);
  }

  /** Milliseconds since a piece last locked by itself. */
  get sinceOwnLock(): number {
    return this.round!.elapsed - this.ownLockAt;
  }

  /** Runs a round from where it stands. */
  play(round: Round): void {
    this.status = 'playing';
    this.ownLockAt = -Infinity;
    this.clock.runFrom(round.elapsed);
    // A start position may leave no room for the first piece.
    this.take({ round, happenings: round.outcome ? [{ type: 'over', outcome: round.outcome }] : [] });
    this.releaseAll();
  }

  pause(): void {
    this.releaseAll();
    this.status = 'paused';
    this.clock.wakeAt(null);
  }

  /** Ends play without a result. */
  rest(status: 'ready' | 'closed', round: Round | null = null): void {
    this.status = status;
    this.round = round;
    this.clock.wakeAt(null);
  }

  catchUp(): void {
    if (this.status !== 'playing') return;
    const before = this.round!;
    this.take(advanceTo(before, this.clock.read(nextDue(before))));
    if (this.round!.lockedPieces > before.lockedPieces) this.ownLockAt = this.round!.elapsed;
  }

  press(action: Action, source: unknown): void {
    const sources = this.holders.get(action) ?? new Set();
    if (sources.has(source)) return;
    this.holders.set(action, sources.add(source));
    // A second finger joins a held move, but a second key for turning turns again.
    const joins = sources.size > 1 && (HELD_ACTIONS as readonly Action[]).includes(action);
    if (!joins) this.input({ type: 'press', action });
  }

  release(action: Action, source: unknown): void {
    const sources = this.holders.get(action);
    if (sources?.delete(source) && !sources.size) this.input({ type: 'release', action });
  }

  setRepeat(repeat: Repeat | null): void {
    if (this.status !== 'playing') return;
    const current = this.round!.repeat;
    if (current?.delay !== repeat?.delay || current?.interval !== repeat?.interval) {
      this.input({ type: 'repeat', repeat });
    }
  }

  /** What has happened since the last call. */
  collect(): Happening[] {
    return this.happenings.splice(0);
  }

  private releaseAll(): void {
    this.holders.clear();
    for (const action of HELD_ACTIONS) this.input({ type: 'release', action });
  }

  private input(input: Input): void {
    this.take(applyInput(this.round!, input));
  }

  private take({ round, happenings }: Step): void {
    this.round = round;
    this.happenings.push(...happenings);
    if (round.outcome) this.status = 'over';
    this.clock.wakeAt(nextDue(round));
  }
}
