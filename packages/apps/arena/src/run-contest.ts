import { playRound, type Bot, type Fault } from '@tetris-elements/bot/public-bots';
import { failureOf } from '@tetris-elements/bots/hosting';
import { variantOf, type Round, type RoundOptions } from '@tetris-elements/engine';
import type { Replay } from '@tetris-elements/formats';
import { nextTask } from '@tetris-elements/engine/slices';
import { scheduleOf, type Contest, type Discipline, type ScheduledRound } from './contest.js';
import { randomSeedOf, startWithTimeLimits, type Participant } from './participant.js';
import { OutputTail } from './output-tail.js';

/** A bot whose start has timed out this many times in a row is not started again until the next round. */
const MAX_START_TIMEOUTS = 3;

/** One bot's result in one round. The fields of this type and the next are stored, so their names are fixed. */
export interface BotResult {
  /** The index of the bot in its contest. */
  readonly entrant: number;
  /** It has reached the goal, lasted to the piece limit in `survival`, or won the match. */
  readonly won: boolean;
  /** Its match has reached the piece limit. */
  readonly drawn: boolean;
  readonly pieces: number;
  readonly lines: number;
  readonly score: number;
  /** The rows that have reached the other side of a match. */
  readonly sent: number;
  readonly fault: Fault | null;
  /** The end of what it has printed, if it has failed. */
  readonly output: string;
}

/** A round that has been played, as plain data. In a match, the first result is that of the replay's large field. */
export interface RoundRecord {
  readonly round: number;
  readonly performances: readonly BotResult[];
  readonly replay: Replay | null;
}

interface Player {
  readonly bot: Bot;
  readonly output: OutputTail;
}

/** Plays one certain round of a contest, with these in the place of the contest's bots. */
export type PlayRound = (participants: readonly Participant[]) => Promise<RoundRecord>;

interface RunOptions {
  /** How many rounds an earlier run has given already. The contest goes on after them. */
  readonly played?: number;
  /** Is called for each round in place of `play`, and may play it several times. */
  supervise?(play: PlayRound, index: number, scheduled: ScheduledRound): Promise<RoundRecord>;
}

/**
 * Plays one round after the other, and starts and asks one bot at a time, so that none takes another's time.
 * An aborted signal just ends it.
 */
export async function* runContest(
  contest: Contest,
  participants: readonly Participant[],
  signal: AbortSignal,
  { played = 0, supervise = (play) => play(participants) }: RunOptions = {},
): AsyncGenerator<RoundRecord> {
  const start = botStarter(contest);
  const startAndPlay = async (
    scheduled: ScheduledRound,
    bots: readonly Participant[],
  ): Promise<RoundRecord> => {
    signal.throwIfAborted();
    const running = new AbortController();
    signal.addEventListener('abort', () => running.abort(), { signal: running.signal });
    try {
      const players: Player[] = [];
      for (const index of scheduled.players)
        players.push(await start(bots[index]!, scheduled.round, running.signal));
      return await playAndRecord(contest, scheduled, players, signal);
    } finally {
      running.abort();
    }
  };
  try {
    for (const [index, scheduled] of [...scheduleOf(contest, participants.length)].entries())
      if (index >= played) yield await supervise((bots) => startAndPlay(scheduled, bots), index, scheduled);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** Gives the function that starts a bot for a round. A bot that cannot start fails at its first piece. */
function botStarter(
  contest: Contest,
): (participant: Participant, round: number, running: AbortSignal) => Promise<Player> {
  /** Each bot's latest starts, if they have timed out and were all in one round. */
  const timeouts = new WeakMap<Participant, { round: number; players: Player[] }>();
  return async (participant, round, running) => {
    const last = timeouts.get(participant);
    const earlier = last?.round === round ? last.players : [];
    if (earlier.length === MAX_START_TIMEOUTS) return earlier[0]!;
    timeouts.delete(participant);
    const output = new OutputTail();
    const context = { randomSeed: randomSeedOf(contest, round), print: (text: string) => output.add(text) };
    try {
      return { bot: await startWithTimeLimits(participant, contest, running, context), output };
    } catch (thrown) {
      const failing = { bot: () => Promise.reject(thrown), output };
      if (failureOf(thrown).kind === 'silent')
        timeouts.set(participant, { round, players: [...earlier, failing] });
      return failing;
    }
  };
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
  players: readonly Player[],
  signal: AbortSignal,
): Promise<RoundRecord> {
  const { discipline } = contest;
  const { round, replay, faults } = await playRound(players[0]!.bot, {
    ...roundOptionsOf(contest, scheduled.round),
    // `startWithTimeLimits` has put the time limit into the bot.
    timeLimit: Infinity,
    opponent: players[1]?.bot,
    signal,
  });
  // A bot's last output may arrive just after its failure.
  if (faults.length) await nextTask();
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
  return { round: scheduled.round, performances, replay };
}

function hasWon({ outcome }: Round, discipline: Discipline): boolean {
  return discipline === 'survival' ? outcome!.reason === 'piece-limit' : outcome!.won;
}
