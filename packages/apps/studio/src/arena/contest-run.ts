import {
  equalCodeOf,
  playJob,
  runContest,
  type Participant,
  scheduleLength,
  withDistinctNames,
  type RoundRecord,
  type ScheduledRound,
  type Results,
} from '@tetris-elements/arena';
import { BotRunner } from './bot-runner.js';
import type { StoredContest } from './contest-store.js';
import type { RunningBots } from './crash-note.js';
import { playDespiteCrashes } from './crash-recovery.js';
import { nameOf, type ContestRecord } from './records.js';

/**
 * Plays the rounds that a contest still lacks.
 *
 * @param suspects The two bots that were running when the tab crashed, if that is how the contest was stopped.
 */
export async function* remainingRounds(
  { id, settings, entrants, bouts, crash }: StoredContest,
  stopped: AbortSignal,
  suspects?: RunningBots,
): AsyncGenerator<RoundRecord> {
  const ending = new AbortController();
  const { signal } = ending;
  stopped.addEventListener('abort', () => ending.abort(), { signal });
  if (stopped.aborted) return;
  const runner = new BotRunner(id, signal);
  const participants = entrants.map((bot, index) => runner.participant(bot, index));
  try {
    yield* runContest(settings, participants, signal, {
      records: bouts,
      async play(job, running) {
        const { index } = job;
        const play = async (bots: readonly Participant[]): Promise<RoundRecord> =>
          (await playJob(settings, job, bots, running)).record;
        const earlier = {
          crashedBots: crash?.bout === index ? [crash.entrant, crash.earlier ?? crash.entrant] : [],
          suspects: suspects?.bout === index ? suspects : undefined,
        };
        const record = await playDespiteCrashes({ runner, participants, index, play }, earlier);
        // Stopping cuts the search for a crash's cause short, so its result does not count.
        signal.throwIfAborted();
        return { record: record ?? drawnMatch(job) };
      },
    });
  } finally {
    ending.abort();
  }
}

/** The result of a match that cannot be played, through no known fault of either bot. */
function drawnMatch({ round, players }: ScheduledRound): RoundRecord {
  const draw = { won: false, drawn: true, pieces: 0, lines: 0, score: 0, sent: 0, fault: null, output: '' };
  return { round, performances: players.map((entrant) => ({ entrant, ...draw })), replay: null };
}

/** Comparing long sources takes time, and a contest's bots never change. */
const descriptions = new WeakMap<ContestRecord['entrants'], Pick<Results, 'names' | 'equalCode'>>();

export function resultsOf({ settings: { discipline, rounds }, entrants, bouts }: ContestRecord): Results {
  if (!descriptions.has(entrants)) {
    const names = withDistinctNames(entrants.map((bot) => ({ name: nameOf(bot) }))).map(({ name }) => name);
    descriptions.set(entrants, { names, equalCode: equalCodeOf(entrants.map(({ source }) => source)) });
  }
  return { discipline, rounds, ...descriptions.get(entrants)!, records: bouts };
}

export function isComplete({ settings, entrants, bouts }: ContestRecord): boolean {
  return bouts.length === scheduleLength(settings, entrants.length);
}
