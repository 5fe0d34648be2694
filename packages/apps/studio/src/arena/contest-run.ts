import {
  equalCodeOf,
  playJob,
  runContest,
  scheduleLength,
  type JobResult,
  type Participant,
  type PlayJob,
  type Results,
  type RoundRecord,
  type ScheduledRound,
} from '@tetris-elements/arena';
import { Sandbox } from '@tetris-elements/lab/sandbox';
import { BotRunner } from './bot-runner.js';
import type { StoredContest } from './contest-store.js';
import { crashNoteWriter, type Running } from './crash-note.js';
import { playDespiteCrashes } from './crash-recovery.js';
import { namesOf, recordOf, type ContestRecord } from './records.js';
import { RoundWorkers } from './round-workers.js';

interface RunOptions {
  /** How many rounds are played at once. */
  readonly lanes?: number;
  /** What was running when the tab crashed, if that is how the contest was stopped. */
  readonly suspects?: Running | undefined;
}

/**
 * Plays the rounds that a contest still lacks. Rounds that run side by side are played in workers. A round that runs
 * alone is played on the page, which can note each bot's turn in case the tab crashes.
 */
export async function* remainingRounds(
  contest: StoredContest,
  stopped: AbortSignal,
  { lanes = 1, suspects }: RunOptions = {},
): AsyncGenerator<RoundRecord> {
  const { id, settings, entrants, bouts, crash } = contest;
  const ending = new AbortController();
  const { signal } = ending;
  stopped.addEventListener('abort', () => ending.abort(), { signal });
  if (stopped.aborted) return;
  const runner = new BotRunner(id, signal);
  const workers = new RoundWorkers();
  const { names } = resultsOf(contest);
  const participants = entrants.map((bot, index) => ({
    ...runner.participant(bot, index),
    name: names[index]!,
  }));

  const playAlone: PlayJob = async (job, running) => {
    const { index } = job;
    const play = (bots: readonly Participant[]): Promise<JobResult> => playJob(settings, job, bots, running);
    const earlier = {
      crashedBots: crash?.bout === index ? [crash.entrant, crash.earlier ?? crash.entrant] : [],
      suspects: suspects && 'bout' in suspects && suspects.bout === index ? suspects : undefined,
    };
    const result = await playDespiteCrashes({ runner, participants, index, play }, earlier);
    return result ?? { record: drawnMatch(job) };
  };

  const writeNote = crashNoteWriter(id, signal);
  const inWorkers = new Set<number>();
  const playInWorker: PlayJob = async (job, running) => {
    // A bot of an earlier run could still crash this round's sandboxes.
    await Sandbox.pendingStops();
    running.throwIfAborted();
    const note = (): void => writeNote(inWorkers.size ? { lastBout: Math.max(...inWorkers) } : undefined);
    inWorkers.add(job.index);
    note();
    const bots = job.players.map((player) => recordOf(entrants[player]!));
    const result = await workers.play({ contest: settings, job, bots }, running);
    inWorkers.delete(job.index);
    note();
    return result;
  };

  // The rounds that were running at a crash of the tab are played alone, and so is each round of a bot that has caused a crash.
  const lastSuspect = Math.max(crash?.bout ?? -1, lastRoundOf(suspects));
  const crashedBots = new Set(bouts.flatMap(crashedBotsIn));
  let played = bouts.length;
  const play: PlayJob = async (job, running) => {
    if (job.alone) return playAlone(job, running);
    const mayCrash = played <= lastSuspect || job.players.some((bot) => crashedBots.has(bot));
    return mayCrash ? undefined : playInWorker(job, running);
  };
  try {
    for await (const record of runContest(settings, participants, signal, { records: bouts, lanes, play })) {
      played++;
      for (const bot of crashedBotsIn(record)) crashedBots.add(bot);
      yield record;
    }
  } finally {
    ending.abort();
    workers.close();
  }
}

function lastRoundOf(running: Running | undefined): number {
  if (!running) return -1;
  return 'bout' in running ? running.bout : running.lastBout;
}

function crashedBotsIn({ performances }: RoundRecord): number[] {
  return performances.flatMap(({ entrant, fault }) => (fault?.kind === 'crashed-tab' ? entrant : []));
}

/** The result of a match that cannot be played, through no known fault of either bot. */
function drawnMatch({ round, stage, players }: ScheduledRound): RoundRecord {
  const draw = { won: false, drawn: true, pieces: 0, lines: 0, score: 0, sent: 0, fault: null, output: '' };
  return { round, stage, performances: players.map((entrant) => ({ entrant, ...draw })), replay: null };
}

/** Comparing long sources takes time, and a contest's bots never change. */
const descriptions = new WeakMap<ContestRecord['entrants'], Pick<Results, 'names' | 'equalCode'>>();

export function resultsOf({ settings, entrants, bouts }: ContestRecord): Results {
  if (!descriptions.has(entrants)) {
    const equalCode = equalCodeOf(entrants.map(({ source }) => source));
    descriptions.set(entrants, { names: namesOf(entrants), equalCode });
  }
  const { discipline, format, rounds } = settings;
  return { discipline, format, rounds, ...descriptions.get(entrants)!, records: bouts };
}

/** How many records the whole contest has. Until a knockout's qualifying has ended, it is an upper limit. */
export function totalOf(contest: ContestRecord): number {
  return scheduleLength(resultsOf(contest), contest.entrants.length);
}

export function isComplete(contest: ContestRecord): boolean {
  return contest.bouts.length === totalOf(contest);
}
