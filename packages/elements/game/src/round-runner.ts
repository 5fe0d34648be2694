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
import { HeldInputs, isDirection } from './held-inputs.js';

const COUNTDOWN = 3 * COUNTDOWN_BEAT;

/** These sources release a direction at once: a bot, a drag on the field, and a screen reader's click. */
const TAPPING_SOURCES: readonly unknown[] = ['bot', 'gesture', 'click'];

/** Runs a round of the engine in real time. It owns the status, the clock and the held inputs, and uses no DOM. */
export class RoundRunner {
  status: Status = 'ready';
  /** While the status is `ready`, this is the loaded round, if there is one. */
  round: Round | null = null;
  /** The name of the challenge in which the round was begun. */
  challenge: string | null = null;
  history: Chronicle | null = null;
  roundNumber = 0;
  /** The milliseconds until the round moves. For that long the clock is behind the round. */
  countdown = 0;

  private happenings: Happening[] = [];
  private readonly held = new HeldInputs();
  private readonly clock: Clock;
  private automaticLockAt = -Infinity;
  /** The round time at which the opponent moves next. */
  private opponentDue: number | null = null;
  private repeat: Repeat | null = null;
  /** While the piece is steered by taps alone, the round has no repeat, so finesse expects no held key. */
  private isTapped = false;

  /** @param onDue Called when the round would change by itself; it should call `catchUp`. */
  constructor(onDue: () => void) {
    this.clock = new Clock(onDue);
  }

  get hasLoadedRound(): boolean {
    return this.status === 'ready' && this.round !== null;
  }

  /** Milliseconds since a piece last locked by itself. */
  get sinceAutomaticLock(): number {
    return this.round!.elapsed - this.automaticLockAt;
  }

  get isMoving(): boolean {
    return this.status === 'playing' && !this.countdown;
  }

  /** Ends play without a result. `start` would begin with `round`. */
  reset(status: 'ready' | 'closed', round: Round | null = null, challenge: string | null = null): void {
    this.status = status;
    this.round = round;
    this.challenge = challenge;
    this.history = round && Chronicle.of(round);
    this.countdown = 0;
    this.opponentDue = null;
    this.held.interrupt();
    this.clock.wakeAt(null);
  }

  /** Begins the round that `reset` was given. */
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
    this.automaticLockAt = -Infinity;
    this.clock.runFrom(round.elapsed - this.countdown);
    // A start position may leave no room for the first piece.
    this.commit({ round, happenings: round.outcome ? [{ type: 'over', outcome: round.outcome }] : [] });
    if (!this.countdown) this.pressHeldDirections();
  }

  /** A direction that a person still holds stays pressed in the round, so that it counts and moves only once. */
  pause(): void {
    if (this.status !== 'playing') return;
    this.held.interrupt();
    for (const action of HELD_ACTIONS) if (!this.held.has(action)) this.releaseInPause(action);
    this.status = 'paused';
    this.clock.wakeAt(null);
  }

  /** The log goes back too, so a replay does not show the undone piece. The time is not taken back. */
  undo(): void {
    const earlier = withoutHeldInputs(this.history!.undo());
    this.round = assisted(advanceTo(earlier, this.round!.elapsed).round);
    this.held.interrupt();
    this.resume();
  }

  /** From now on the round is unranked. */
  markAssisted(): void {
    if (!this.round!.setup.assisted) this.round = assisted(this.round!);
  }

  /** Advances the round to the present: pieces fall, held keys repeat, and a countdown runs down. */
  catchUp(): void {
    if (this.status !== 'playing') return;
    const time = this.clock.read(this.due);
    if (this.countdown) {
      this.countdown = Math.max(0, this.round!.elapsed - time);
      if (this.countdown) return this.clock.wakeAt(this.due);
      this.pressHeldDirections();
    }
    const before = this.round!;
    this.commit(advanceTo(before, time));
    if (this.round!.lockedPieces > before.lockedPieces) this.automaticLockAt = this.round!.elapsed;
  }

  /** While the round is not moving, only a direction is accepted. It takes effect when the round moves. */
  press(action: Action, source: unknown, byPerson: boolean): void {
    const awaitsPlay = byPerson || this.status === 'playing' || this.status === 'paused';
    if (!this.isMoving && !(isDirection(action) && awaitsPlay)) return;
    if (isDirection(action)) {
      this.isTapped = TAPPING_SOURCES.includes(source) && !this.held.directions.length;
      this.applyRepeat();
    }
    // A second source adds nothing to a move that is held, but a second key for a turn turns again.
    const isRedundant = this.held.has(action) && (HELD_ACTIONS as readonly Action[]).includes(action);
    if (this.held.add(action, source, byPerson) && !isRedundant && this.isMoving)
      this.input({ type: 'press', action });
  }

  release(action: Action, source: unknown): void {
    if (!this.held.remove(action, source) || this.held.has(action)) return;
    if (this.isMoving) this.input({ type: 'release', action });
    else if (this.status === 'paused') this.releaseInPause(action);
  }

  applyOpponentInput(input: OwnInput): void {
    if (this.isMoving) this.input({ type: 'rival', input });
  }

  /** Has `onDue` called at this round time too. Null cancels that. */
  setOpponentDue(time: number | null): void {
    this.opponentDue = time;
    if (this.isMoving) this.clock.wakeAt(this.due);
  }

  /** Takes over the player's settings for held keys. A change becomes an input, so that a replay has it too. */
  setHandling(repeat: Repeat | null, speed: SoftDrop): void {
    this.repeat = repeat;
    this.applyRepeat();
    if (this.status !== 'playing') return;
    const round = this.round!;
    const softDrop = speed === rulesOf(round).softDrop ? null : speed;
    if (softDrop !== round.softDrop) this.input({ type: 'soft-drop-speed', softDrop });
  }

  /** Returns what has happened since the last call. */
  takeHappenings(): Happening[] {
    return this.happenings.splice(0);
  }

  private get due(): number | null {
    const round = this.round!;
    if (this.countdown)
      return round.elapsed - (Math.ceil(this.countdown / COUNTDOWN_BEAT) - 1) * COUNTDOWN_BEAT;
    const due = nextDue(round);
    return due === null ? null : Math.min(due, this.opponentDue ?? due);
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
    const { directions } = this.held;
    for (const [action] of directions) {
      if (!this.round!.directions.includes(action)) this.input({ type: 'press', action });
    }
    const [, heldFor = 0] = directions.at(-1) ?? [];
    if (heldFor >= (this.round!.repeat?.delay ?? Infinity)) this.input({ type: 'charge' });
  }

  private input(input: Input): void {
    this.commit(applyInput(this.round!, input), input);
  }

  private commit(step: Step, input?: Input): void {
    this.round = step.round;
    this.happenings.push(...step.happenings);
    this.history!.addStep(step, input);
    this.history!.forgetPast();
    if (step.round.outcome) this.status = 'over';
    this.clock.wakeAt(this.due);
  }
}
