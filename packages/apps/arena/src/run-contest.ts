import type { Contest } from './contest.js';
import { Lanes } from './lanes.js';
import type { ScheduledRound } from './pairings.js';
import type { Participant } from './participant.js';
import { playJob, type JobResult, type RoundJob } from './play-job.js';
import type { RoundRecord } from './results.js';
import { scheduleOf } from './schedule.js';
import { Timeouts } from './timeouts.js';

/** While one round takes long, the other lanes go on for at most so many rounds. */
const MAX_PENDING = 1000;

/**
 * Plays a job as `playJob` does, and settles once its bots have ended. Unless the job is alone, it may give undefined,
 * such as after a crash. The round is then played again alone.
 */
export type PlayJob = (job: RoundJob, signal: AbortSignal) => Promise<JobResult | undefined>;

interface RunOptions {
  /** What an earlier run has given. The contest goes on after it. */
  readonly records?: readonly RoundRecord[];
  /** How many rounds are played at once. */
  readonly lanes?: number;
  /** Plays in the place of `playJob`, such as in another thread. Only the participants' names are used then. */
  readonly play?: PlayJob;
}

/** Gives the records in the order of the schedule. An aborted signal just ends it, once all rounds have ended. */
export async function* runContest(
  contest: Contest,
  participants: readonly Participant[],
  signal: AbortSignal,
  {
    records: earlier = [],
    lanes = 1,
    play = (job, running) => playJob(contest, job, participants, running),
  }: RunOptions = {},
): AsyncGenerator<RoundRecord> {
  if (signal.aborted) return;
  const ending = new AbortController();
  signal.addEventListener('abort', () => ending.abort(), { signal: ending.signal });
  const runner = new RoundRunner(new Lanes(lanes), play, ending.signal, earlier);
  const records = [...earlier];
  const results = { ...contest, names: participants.map(({ name }) => name), records };
  const pending: Promise<RoundRecord>[] = [];
  try {
    let schedule: ScheduledRound[] = [];
    for (;;) {
      if (!pending.length) schedule = scheduleOf(results);
      const end = Math.min(schedule.length, records.length + MAX_PENDING);
      for (let index = records.length + pending.length; index < end; index++) {
        const round = runner.run(schedule[index]!, index);
        round.catch((error: unknown) => ending.abort(error));
        pending.push(round);
      }
      const record = await pending.shift();
      if (!record) return;
      records.push(record);
      yield record;
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    ending.abort();
    await Promise.allSettled(pending);
  }
}

/** Plays each round until its record counts. */
class RoundRunner {
  private readonly timeouts = new Timeouts();
  /** A round keeps its turn while it waits to be played alone, so that no later rounds queue up before it. */
  private readonly turns: Lanes;

  constructor(
    private readonly lanes: Lanes,
    private readonly play: PlayJob,
    private readonly signal: AbortSignal,
    earlier: readonly RoundRecord[],
  ) {
    this.turns = new Lanes(lanes.count);
    for (const record of earlier) this.timeouts.add(record);
  }

  run(scheduled: ScheduledRound, index: number): Promise<RoundRecord> {
    const { lanes, timeouts, signal } = this;
    const play = async (alone: boolean, changes?: Partial<RoundJob>): Promise<JobResult | undefined> => {
      signal.throwIfAborted();
      const standIns = timeouts.standInsFor(scheduled);
      const result = await this.play({ ...scheduled, index, alone, standIns, ...changes }, signal);
      // Stopping ends the bots, which may look like a failure of theirs.
      signal.throwIfAborted();
      return result;
    };
    const playAlone = async (changes?: Partial<RoundJob>): Promise<JobResult> => (await play(true, changes))!;
    const count = (record: RoundRecord): RoundRecord => {
      timeouts.add(record);
      return record;
    };

    return this.turns.run(false, async () => {
      const isAlone = lanes.count === 1;
      const first = await lanes.run(false, () => play(isAlone));
      if (first && !timeouts.uncheckedIn(first.record).length) return count(first.record);
      return lanes.run(true, async () =>
        count(await timeouts.confirm(first ?? (await playAlone()), isAlone || !first, playAlone)),
      );
    });
  }
}
