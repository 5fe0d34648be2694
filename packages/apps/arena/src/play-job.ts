// Plays one round of a contest. It keeps nothing between rounds, and a job and its result are plain data, so it can run in any thread.
import { playRound, type Bot } from '@tetris-elements/bot/public-bots';
import { builtInBot } from '@tetris-elements/bots';
import { BotFailure, type Failure } from '@tetris-elements/bots/hosting';
import { variantOf, type Placement, type Round, type RoundOptions } from '@tetris-elements/engine';
import { nextTask } from '@tetris-elements/engine/slices';
import type { Contest, Discipline } from './contest.js';
import { OutputTail } from './output-tail.js';
import { randomSeedOf, startWithTimeLimits, type Participant } from './participant.js';
import type { BotResult, RoundRecord } from './results.js';
import type { ScheduledRound } from './pairings.js';

/** A bot that its opponent slows down gets so many times the time for a move. */
const EXTRA_TIME_FACTOR = 10;

type Move = Pick<Placement, 'cells' | 'spin' | 'hold'>;

/** It takes the place of a bot that is not started. It repeats the bot's moves, or its failure. */
export type StandIn =
  { readonly moves: readonly Move[] } | { readonly failure: Failure; readonly output: string };

export interface RoundJob extends ScheduledRound {
  /** Its index in the schedule. A round may be played several times. */
  readonly index: number;
  /** No other job runs until this one has ended. */
  readonly alone: boolean;
  /** In the order of `players`. */
  readonly standIns?: readonly (StandIn | undefined)[];
  /** The bots that get more time for a move. */
  readonly extraTime?: readonly number[];
}

export interface JobResult {
  readonly record: RoundRecord;
  /** In the order of `players`. They are needed only if a bot has failed. */
  readonly moves?: readonly (readonly Move[])[];
}

interface RunningBot {
  readonly bot: Bot;
  readonly output: OutputTail;
  readonly readOutput: () => Promise<void>;
  readonly moves: Move[];
}

/**
 * Starts the job's bots one after the other, plays the round, and ends them. Rejects with the signal's reason.
 *
 * @param participants By the bots' indexes. Only those of the job are needed.
 */
export async function playJob(
  contest: Contest,
  job: RoundJob,
  participants: Readonly<Record<number, Participant>>,
  signal: AbortSignal,
): Promise<JobResult> {
  signal.throwIfAborted();
  const running = new AbortController();
  signal.addEventListener('abort', () => running.abort(), { signal: running.signal });
  try {
    const players: RunningBot[] = [];
    for (const [seat, index] of job.players.entries()) {
      const standIn = job.standIns?.[seat];
      const participant = standIn ? standInParticipant(standIn) : participants[index]!;
      const timeLimit = contest.timeLimit * (job.extraTime?.includes(index) ? EXTRA_TIME_FACTOR : 1);
      players.push(await startPlayer(participant, { ...contest, timeLimit }, job.round, running.signal));
    }
    const record = await playAndRecord(contest, job, players, signal);
    const hasFault = record.performances.some(({ fault }) => fault);
    return { record, moves: hasFault ? players.map(({ moves }) => moves) : [] };
  } finally {
    running.abort();
  }
}

function standInParticipant(standIn: StandIn): Participant {
  return {
    name: '',
    start(_contest, _running, { print }) {
      if ('moves' in standIn) return Promise.resolve((view) => standIn.moves[view.pieces] as Placement);
      print(standIn.output);
      return Promise.reject(new BotFailure(standIn.failure));
    },
  };
}

/** A bot that cannot start fails at its first piece. */
async function startPlayer(
  participant: Participant,
  contest: Contest,
  round: number,
  running: AbortSignal,
): Promise<RunningBot> {
  const { readOutput = nextTask } = participant;
  const output = new OutputTail();
  const moves: Move[] = [];
  const context = { randomSeed: randomSeedOf(contest, round), print: (text: string) => output.add(text) };
  try {
    const started = await startWithTimeLimits(participant, contest, running, context);
    const bot: Bot = async (view) => {
      const answer = await started(view);
      // The answer may be anything. `playRound` checks it.
      const { cells, spin, hold } = Object(answer) as Move;
      moves.push({ cells, spin, hold });
      return answer;
    };
    return { bot, output, readOutput, moves };
  } catch (thrown) {
    return { bot: () => Promise.reject(thrown), output, readOutput, moves };
  }
}

/** The options of a contest's round, which is counted from 1. */
export function roundOptionsOf(contest: Contest, round: number): Omit<RoundOptions, 'opponent'> {
  const { discipline, rules, seed, pieces } = contest;
  return {
    rules,
    ...variantOf(contest),
    mode: discipline === 'survival' ? 'marathon' : discipline,
    seed: `${seed}-${round}`,
    pieceLimit: discipline === 'sprint' ? null : pieces,
  };
}

async function playAndRecord(
  contest: Contest,
  scheduled: ScheduledRound,
  players: readonly RunningBot[],
  signal: AbortSignal,
): Promise<RoundRecord> {
  const { discipline } = contest;
  const { stage, level } = scheduled;
  const { round, replay, faults } = await playRound(players[0]!.bot, {
    ...roundOptionsOf(contest, scheduled.round),
    // `startWithTimeLimits` has put the time limit into the bot.
    timeLimit: Infinity,
    // Given as a function, the built-in bot moves at the pace of all bots, and not at its own.
    opponent: level ? builtInBot(level) : players[1]?.bot,
    signal,
  });
  // A bot's last output may arrive just after its failure.
  if (faults.length) await Promise.all(players.map(({ readOutput }) => readOutput()));
  const performances = scheduled.players.map((entrant, seat): BotResult => {
    const [own, other] = seat ? [round.rival!, round] : [round, round.rival];
    const fault = faults.find(({ side }) => side === (seat ? 'opponent' : 'player')) ?? null;
    return {
      entrant,
      won: !fault && hasWon(own, discipline),
      drawn: discipline === 'versus' && own.outcome!.reason === 'piece-limit',
      pieces: own.lockedPieces,
      lines: own.lines,
      score: own.score,
      sent: other?.received ?? 0,
      fault,
      output: fault ? players[seat]!.output.text : '',
    };
  });
  return { round: scheduled.round, ...(stage && { stage }), ...(level && { level }), performances, replay };
}

function hasWon({ outcome }: Round, discipline: Discipline): boolean {
  return discipline === 'survival' ? outcome!.reason === 'piece-limit' : outcome!.won;
}
