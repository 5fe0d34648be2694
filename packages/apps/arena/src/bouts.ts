import { playRound, type Bot, type Fault } from '@tetris-elements/bot/public-bots';
import { failureOf } from '@tetris-elements/bots/hosting';
import type { Round } from '@tetris-elements/engine';
import type { Replay } from '@tetris-elements/formats';
import { nextTask } from '@tetris-elements/engine/slices';
import { fixturesOf, type Contest, type Discipline, type Fixture } from './contest.js';
import { randomSeedOf, startInTime, type Entrant } from './entrant.js';
import { OutputTail } from './output-tail.js';

/** A bot that has hung so often in a row as it started is not waited for again until the next round. */
const HANGING_STARTS = 3;

/** What one bot has made of one round. */
export interface Performance {
  /** The index of the entrant. */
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

/** A round that has been played, as plain data. In a match, the first performance is that of the replay's large field. */
export interface Bout {
  readonly round: number;
  readonly performances: readonly Performance[];
  readonly replay: Replay | null;
}

interface Player {
  readonly bot: Bot;
  readonly output: OutputTail;
}

/** Plays one certain round of a contest, with these in the place of the contest's bots. */
export type PlayRound = (entrants: readonly Entrant[]) => Promise<Bout>;

interface RunOptions {
  /** How many rounds an earlier run has given already. The contest goes on after them. */
  readonly played?: number;
  /** Is called for each round in place of `play`, and may play it several times. */
  supervise?(play: PlayRound, index: number, fixture: Fixture): Promise<Bout>;
}

/**
 * Plays one round after the other, and starts and asks one bot at a time, so that none takes another's time.
 * An aborted signal just ends it.
 */
export async function* runContest(
  contest: Contest,
  entrants: readonly Entrant[],
  signal: AbortSignal,
  { played = 0, supervise = (play) => play(entrants) }: RunOptions = {},
): AsyncGenerator<Bout> {
  const start = starter(contest);
  const startAndPlay = async (fixture: Fixture, bots: readonly Entrant[]): Promise<Bout> => {
    signal.throwIfAborted();
    const running = new AbortController();
    signal.addEventListener('abort', () => running.abort(), { signal: running.signal });
    try {
      const players: Player[] = [];
      for (const index of fixture.players)
        players.push(await start(bots[index]!, fixture.round, running.signal));
      return await play(contest, fixture, players, signal);
    } finally {
      running.abort();
    }
  };
  try {
    for (const [index, fixture] of [...fixturesOf(contest, entrants.length)].entries())
      if (index >= played) yield await supervise((bots) => startAndPlay(fixture, bots), index, fixture);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** A bot that cannot start fails at its first piece. */
function starter(
  contest: Contest,
): (entrant: Entrant, round: number, running: AbortSignal) => Promise<Player> {
  /** Each bot's latest starts, if they have hung and were all in one round. */
  const hanging = new WeakMap<Entrant, { round: number; players: Player[] }>();
  return async (entrant, round, running) => {
    const last = hanging.get(entrant);
    const earlier = last?.round === round ? last.players : [];
    if (earlier.length === HANGING_STARTS) return earlier[0]!;
    hanging.delete(entrant);
    const output = new OutputTail();
    const context = { randomSeed: randomSeedOf(contest, round), print: (text: string) => output.add(text) };
    try {
      return { bot: await startInTime(entrant, contest, running, context), output };
    } catch (thrown) {
      const failing = { bot: () => Promise.reject(thrown), output };
      if (failureOf(thrown).kind === 'silent')
        hanging.set(entrant, { round, players: [...earlier, failing] });
      return failing;
    }
  };
}

async function play(
  contest: Contest,
  fixture: Fixture,
  players: readonly Player[],
  signal: AbortSignal,
): Promise<Bout> {
  const { discipline, rules, seed, pieces } = contest;
  const { round, replay, faults } = await playRound(players[0]!.bot, {
    rules,
    mode: discipline === 'survival' ? 'marathon' : discipline,
    seed: `${seed}-${fixture.round}`,
    pieceLimit: discipline === 'sprint' ? null : pieces,
    // A started bot keeps its own time.
    timeLimit: Infinity,
    opponent: players[1]?.bot,
    signal,
  });
  // A bot's last output may arrive just after its failure.
  if (faults.length) await nextTask();
  const performances = fixture.players.map((entrant, seat): Performance => {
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
  return { round: fixture.round, performances, replay };
}

function hasWon({ outcome }: Round, discipline: Discipline): boolean {
  return discipline === 'survival' ? outcome!.reason === 'piece-limit' : outcome!.won;
}
