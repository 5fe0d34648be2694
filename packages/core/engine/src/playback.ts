import { nextDue } from './due.js';
import type { Happening, Step } from './happenings.js';
import type { Input } from './inputs.js';
import { readLog, type Log, type TimedInput } from './log.js';
import { revisionOf } from './revisions.js';
import type { Round } from './round.js';
import type { Setup } from './setup.js';
import { startRound } from './start.js';
import { advanceTo, applyInput } from './step.js';

/** The data that is needed to play a round again. */
export interface Recording {
  readonly setup: Setup;
  readonly log: Log;
}

interface Checkpoint {
  readonly round: Round;
  /** How many of the inputs the round has had. */
  readonly played: number;
}

/** Is called with each step, and with the input that has caused it, if any. */
type Observer = (step: Step, input?: Input) => void;

const INPUTS_PER_CHECKPOINT = 256;
const INPUTS_PER_SCOUT = 2_500;

/** Plays a recording again, forward in steps or by jumping to any time. */
export class Playback {
  private readonly inputs: readonly TimedInput[];
  private readonly checkpoints: Checkpoint[];
  private current: Checkpoint;
  /** The latest point that has been played so far. */
  private furthest: Checkpoint;
  private end?: Round;

  /**
   * Starts before the first input. The playback lasts to the end of the recording, or to `until`.
   * Throws a RangeError on a bad setup or log.
   */
  constructor(
    { setup, log }: Recording,
    private readonly until = Infinity,
  ) {
    const inputs = typeof log === 'string' && readLog(log);
    if (!inputs) throw new RangeError('The log is not valid.');
    this.inputs = inputs;
    this.current = this.furthest = {
      round: startRound({ ...setup, revision: revisionOf(setup) }),
      played: 0,
    };
    this.checkpoints = [this.current];
  }

  /** The round at the end of the playback. Its `elapsed` is the playback's length. */
  get last(): Round {
    while (!this.end) this.scout();
    return this.end;
  }

  /** Does a part of the work for `last`, for a caller that must not block. Returns whether more is left. */
  scout(observe?: Observer): boolean {
    const lastInput = this.furthest.played + INPUTS_PER_SCOUT;
    this.furthest = this.play(this.furthest, this.until, observe, lastInput);
    if (this.furthest.played < lastInput) this.end = this.furthest.round;
    return !this.end;
  }

  /** The round at the playback's current time. */
  get round(): Round {
    return this.current.round;
  }

  /** When the next input or timer is due, or null at the end. */
  nextDue(): number | null {
    const { round, played } = this.current;
    const input = this.inputs[played]?.at ?? Infinity;
    const end = this.last.elapsed;
    if (round.outcome || (round.elapsed === end && input > end)) return null;
    return Math.min(input, nextDue(round) ?? Infinity, end);
  }

  /** Plays forward to `time`, including the inputs of that millisecond. An earlier time changes nothing. */
  advanceTo(time: number): Step {
    const happenings: Happening[] = [];
    this.current = this.play(this.current, Math.min(time, this.last.elapsed), (step) =>
      happenings.push(...step.happenings),
    );
    return { round: this.round, happenings };
  }

  /** Jumps forward or back to `time`. It starts from a checkpoint, so a long round seeks like a short one. */
  seek(time: number): Round {
    const until = Math.min(Math.max(time, 0), this.last.elapsed);
    this.current = this.play(this.checkpointAt(until), until);
    return this.round;
  }

  /** Finds the last checkpoint that is not later than `time`, by a binary search. */
  private checkpointAt(time: number): Checkpoint {
    let [low, high] = [0, this.checkpoints.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.checkpoints[middle]!.round.elapsed <= time) low = middle;
      else high = middle - 1;
    }
    return this.checkpoints[low]!;
  }

  private play(
    { round, played }: Checkpoint,
    until: number,
    observe?: Observer,
    lastInput = Infinity,
  ): Checkpoint {
    const take = (step: Step, input?: Input) => {
      round = step.round;
      observe?.(step, input);
    };
    for (let next = this.inputs[played]; next && next.at <= until; next = this.inputs[played]) {
      take(advanceTo(round, next.at));
      if (round.outcome) break;
      take(applyInput(round, next.input), next.input);
      played++;
      if (played === this.checkpoints.length * INPUTS_PER_CHECKPOINT)
        this.checkpoints.push({ round, played });
      if (played === lastInput) return { round, played };
    }
    take(advanceTo(round, until));
    return { round, played };
  }
}
