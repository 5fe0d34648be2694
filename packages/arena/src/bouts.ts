import { playRound, type Bot, type Fault } from '@tetris-elements/bots';
import type { Round } from '@tetris-elements/engine';
import type { Replay } from '@tetris-elements/formats';
import { fixturesOf, type Contest, type Discipline, type Fixture } from './contest.js';
import { startInTime, type Entrant } from './entrant.js';

/** What one bot has made of one round. */
export interface Performance {
  /** The index of the entrant. */
  readonly entrant: number;
  /** It has reached the goal, lasted to the piece limit in `survival`, or won the match. */
  readonly won: boolean;
  readonly pieces: number;
  readonly lines: number;
  readonly score: number;
  /** The rows that have reached the other side of a match. */
  readonly sent: number;
  readonly fault: Fault | null;
}

/** A round that has been played. In a match, the first performance is that of the replay's large field. */
export interface Bout {
  readonly round: number;
  readonly performances: readonly Performance[];
  readonly replay: Replay | null;
}

/** Plays one round after the other, so that no bot takes another's time. An aborted signal just ends it. */
export async function* runContest(
  contest: Contest,
  entrants: readonly Entrant[],
  signal: AbortSignal,
): AsyncGenerator<Bout> {
  const start = starter(contest, entrants);
  for (const fixture of fixturesOf(contest, entrants.length)) {
    const running = new AbortController();
    signal.addEventListener('abort', () => running.abort(), { signal: running.signal });
    let bout: Bout;
    try {
      signal.throwIfAborted();
      const bots = await Promise.all(fixture.players.map((player) => start(player, running.signal)));
      bout = await play(contest, fixture, bots, signal);
    } catch (error) {
      if (signal.aborted) return;
      throw error;
    } finally {
      running.abort();
    }
    yield bout;
  }
}

/** A bot that cannot start fails at its first piece. It isn't waited for a second time. */
function starter(
  contest: Contest,
  entrants: readonly Entrant[],
): (index: number, running: AbortSignal) => Promise<Bot> {
  const broken = new Map<number, Bot>();
  return async (index, running) => {
    try {
      return broken.get(index) ?? (await startInTime(entrants[index]!, contest, running));
    } catch (failure) {
      const failing: Bot = () => Promise.reject(failure);
      broken.set(index, failing);
      return failing;
    }
  };
}

async function play(
  contest: Contest,
  fixture: Fixture,
  [bot, opponent]: Bot[],
  signal: AbortSignal,
): Promise<Bout> {
  const { discipline, rules, seed, pieces, timeLimit, think } = contest;
  const { round, replay, fault } = await playRound(bot!, {
    rules,
    mode: discipline === 'survival' ? 'marathon' : discipline,
    seed: `${seed}-${fixture.round}`,
    pieceLimit: discipline === 'sprint' ? null : pieces,
    timeLimit: timeLimit + think,
    opponent,
    signal,
  });
  const performances = fixture.players.map((entrant, seat): Performance => {
    const [own, other] = seat ? [round.rival!, round] : [round, round.rival];
    return {
      entrant,
      won: hasWon(own, discipline),
      pieces: own.lockedPieces,
      lines: own.lines,
      score: own.score,
      sent: other?.received ?? 0,
      fault: fault?.side === (seat ? 'opponent' : 'player') ? fault : null,
    };
  });
  return { round: fixture.round, performances, replay };
}

function hasWon({ outcome }: Round, discipline: Discipline): boolean {
  return discipline === 'survival' ? outcome!.reason === 'piece-limit' : outcome!.won;
}
