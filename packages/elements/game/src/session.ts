import {
  advanceTo,
  applyInput,
  assisted,
  Chronicle,
  HELD_ACTIONS,
  nextDue,
  rulesOf,
  withoutHeldInputs,
  type Action,
  type Happening,
  type Input,
  type OwnInput,
  type Repeat,
  type Round,
  type SoftDrop,
  type Step,
} from '@tetris-elements/engine';
import { COUNTDOWN_BEAT, type Status } from '@tetris-elements/protocol';
import { Clock } from '@tetris-elements/protocol/coordinating';
import { Holds, isDirection } from './holds.js';

const COUNTDOWN = 3 * COUNTDOWN_BEAT;

/** These sources let go of a direction at once: a bot, a drag on the field, and a screen reader's click. */
const TAPPING_SOURCES: readonly unknown[] = ['bot', 'gesture', 'click'];

/** A round in real time: its status, its clock, and who holds which input. It knows no DOM. */
export class Session {
  status: Status = 'ready';
  /** While `ready`, a loaded round if there is one. */
  round: Round | null = null;
  chronicle: Chronicle | null = null;
  roundNumber = 0;
  /** The milliseconds until the round moves. For that long the clock is behind the round. */
  countdown = 0;

  private happenings: Happening[] = [];
  private readonly holds = new Holds();
  private readonly clock: Clock;
  private ownLockAt = -Infinity;
  private alarm: number | null = null;
  private repeat: Repeat | null = null;
  /** While the piece is steered by taps alone, the round has no repeat, so finesse asks for no hold to the wall. */
  private isTapped = false;

  /** @param onDue Called when the round would change by itself; it should call `catchUp`. */
  constructor(onDue: () => void) {
    this.clock = new Clock(onDue);
  }

  /** Milliseconds since a piece last locked by itself. */
  get sinceOwnLock(): number {
    return this.round!.elapsed - this.ownLockAt;
  }

  get moves(): boolean {
    return this.status === 'playing' && !this.countdown;
  }

  /** Ends play without a result. `start` would begin with `round`. */
  rest(status: 'ready' | 'closed', round: Round | null = null): void {
    this.status = status;
    this.round = round;
    this.chronicle = round && Chronicle.of(round);
    this.countdown = 0;
    this.alarm = null;
    this.holds.interrupt();
    this.clock.wakeAt(null);
  }

  /** Begins the round that `rest` was given. */
  start(countdown: boolean): void {
    this.roundNumber++;
    this.isTapped = false;
    this.round = withoutHeldInputs(this.round!);
    this.countdown = countdown && !this.round.outcome ? COUNTDOWN : 0;
    this.resume();
  }

  /** Runs the round from where it stands. */
  resume(): void {
    const round = this.round!;
    this.status = 'playing';
    this.ownLockAt = -Infinity;
    this.clock.runFrom(round.elapsed - this.countdown);
    // A start position may leave no room for the first piece.
    this.take({ round, happenings: round.outcome ? [{ type: 'over', outcome: round.outcome }] : [] });
    if (!this.countdown) this.pressHeldDirections();
  }

  /** A direction that a person still holds stays pressed in the round, so that it counts and moves only once. */
  pause(): void {
    this.holds.interrupt();
    for (const action of HELD_ACTIONS) if (!this.holds.has(action)) this.releaseInPause(action);
    this.status = 'paused';
    this.clock.wakeAt(null);
  }

  /** The log goes back too, so a replay shows only what has stayed. The time runs on. */
  undo(): void {
    const earlier = withoutHeldInputs(this.chronicle!.takeBack());
    this.round = assisted(advanceTo(earlier, this.round!.elapsed).round);
    this.holds.interrupt();
    this.resume();
  }

  /** From now on the round is unranked. */
  assist(): void {
    if (!this.round!.setup.assisted) this.round = assisted(this.round!);
  }

  catchUp(): void {
    if (this.status !== 'playing') return;
    const time = this.clock.read(this.due);
    if (this.countdown) {
      this.countdown = Math.max(0, this.round!.elapsed - time);
      if (this.countdown) return this.clock.wakeAt(this.due);
      this.pressHeldDirections();
    }
    const before = this.round!;
    this.take(advanceTo(before, time));
    if (this.round!.lockedPieces > before.lockedPieces) this.ownLockAt = this.round!.elapsed;
  }

  /** While the round stands still, a direction is noted for when it moves. */
  press(action: Action, source: unknown, byPerson: boolean): void {
    const awaitsPlay = byPerson || this.status === 'playing' || this.status === 'paused';
    if (!this.moves && !(isDirection(action) && awaitsPlay)) return;
    if (isDirection(action)) {
      this.isTapped = TAPPING_SOURCES.includes(source) && !this.holds.directions.length;
      this.applyRepeat();
    }
    // A second finger joins a held move, but a second key for turning turns again.
    const joins = this.holds.has(action) && (HELD_ACTIONS as readonly Action[]).includes(action);
    if (this.holds.add(action, source, byPerson) && !joins && this.moves)
      this.input({ type: 'press', action });
  }

  release(action: Action, source: unknown): void {
    if (!this.holds.remove(action, source) || this.holds.has(action)) return;
    if (this.moves) this.input({ type: 'release', action });
    else if (this.status === 'paused') this.releaseInPause(action);
  }

  inputOfRival(input: OwnInput): void {
    if (this.moves) this.input({ type: 'rival', input });
  }

  /** Asks for a call of `onDue` at this round time too, in place of the last such wish. */
  wakeAlsoAt(time: number | null): void {
    this.alarm = time;
    if (this.moves) this.clock.wakeAt(this.due);
  }

  setHandling(repeat: Repeat | null, speed: SoftDrop): void {
    this.repeat = repeat;
    this.applyRepeat();
    if (this.status !== 'playing') return;
    const round = this.round!;
    const softDrop = speed === rulesOf(round).softDrop ? null : speed;
    if (softDrop !== round.softDrop) this.input({ type: 'soft-drop-speed', softDrop });
  }

  /** What has happened since the last call. */
  collect(): Happening[] {
    return this.happenings.splice(0);
  }

  private get due(): number | null {
    const round = this.round!;
    if (this.countdown)
      return round.elapsed - (Math.ceil(this.countdown / COUNTDOWN_BEAT) - 1) * COUNTDOWN_BEAT;
    const due = nextDue(round);
    return due === null ? null : Math.min(due, this.alarm ?? due);
  }

  private applyRepeat(): void {
    if (this.status !== 'playing') return;
    const before = this.round!.repeat;
    const repeat = this.isTapped ? null : this.repeat;
    if (before?.delay !== repeat?.delay || before?.interval !== repeat?.interval) {
      this.input({ type: 'repeat', repeat });
    }
  }

  private releaseInPause(action: Action): void {
    this.round = applyInput(this.round!, { type: 'release', action }).round;
  }

  private pressHeldDirections(): void {
    const { directions } = this.holds;
    for (const [action] of directions) {
      if (!this.round!.directions.includes(action)) this.input({ type: 'press', action });
    }
    const [, heldFor = 0] = directions.at(-1) ?? [];
    if (heldFor >= (this.round!.repeat?.delay ?? Infinity)) this.input({ type: 'charge' });
  }

  private input(input: Input): void {
    this.take(applyInput(this.round!, input), input);
  }

  private take(step: Step, input?: Input): void {
    this.round = step.round;
    this.happenings.push(...step.happenings);
    this.chronicle!.note(step, input);
    this.chronicle!.forgetPast();
    if (step.round.outcome) this.status = 'over';
    this.clock.wakeAt(this.due);
  }
}
