import {
  equalCodeOf,
  runContest,
  withDistinctNames,
  type Bout,
  type Fixture,
  type Results,
} from '@tetris-elements/arena';
import type { BotKit } from '../library.js';
import { BotRunner } from './bot-runner.js';
import type { StoredContest } from './contests.js';
import type { RunningBots } from './crash-note.js';
import { playDespiteCrashes } from './crash-recovery.js';
import type { ContestRecord } from './records.js';
import { nameOf } from './roster.js';

/**
 * Plays the rounds that a contest still lacks.
 *
 * @param suspects The two bots that were running when the tab crashed, if that is how the contest was stopped.
 */
export async function* remainingBouts(
  { id, settings, entrants: bots, bouts, crash }: StoredContest,
  kit: BotKit,
  stopped: AbortSignal,
  suspects?: RunningBots,
): AsyncGenerator<Bout> {
  const ending = new AbortController();
  const { signal } = ending;
  stopped.addEventListener('abort', () => ending.abort(), { signal });
  if (stopped.aborted) return;
  const runner = new BotRunner(kit, id, signal);
  const entrants = bots.map((bot, index) => runner.entrant(bot, index));
  try {
    yield* runContest(settings, entrants, signal, {
      played: bouts.length,
      async supervise(play, index, fixture) {
        const earlier = {
          culprits: crash?.bout === index ? [crash.entrant, crash.earlier ?? crash.entrant] : [],
          suspects: suspects?.bout === index ? suspects : undefined,
        };
        const record = await playDespiteCrashes({ runner, entrants, index, play }, earlier);
        // Stopping cuts the search for a crash's cause short, so its result does not count.
        signal.throwIfAborted();
        return record ?? drawOf(fixture);
      },
    });
  } finally {
    ending.abort();
  }
}

/** The result of a match that cannot be played, through no known fault of either bot. */
function drawOf({ round, players }: Fixture): Bout {
  const draw = { won: false, drawn: true, pieces: 0, lines: 0, score: 0, sent: 0, fault: null, output: '' };
  return { round, performances: players.map((entrant) => ({ entrant, ...draw })), replay: null };
}

/** Comparing long sources takes time, and a contest's entrants never change. */
const described = new WeakMap<ContestRecord['entrants'], Pick<Results, 'names' | 'equalCode'>>();

export function resultsOf({ settings: { discipline, rounds }, entrants, bouts }: ContestRecord): Results {
  if (!described.has(entrants)) {
    const names = withDistinctNames(entrants.map((bot) => ({ name: nameOf(bot) }))).map(({ name }) => name);
    described.set(entrants, { names, equalCode: equalCodeOf(entrants.map(({ source }) => source)) });
  }
  return { discipline, rounds, ...described.get(entrants)!, bouts };
}
