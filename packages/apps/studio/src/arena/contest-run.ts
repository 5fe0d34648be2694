import {
  equalCodeOf,
  runContest,
  withDistinctNames,
  type Bout,
  type Entrant,
  type Results,
} from '@tetris-elements/arena';
import { BotFailure } from '@tetris-elements/bots/hosting';
import type { BotKit } from '../library.js';
import { BotRunner } from './bot-runner.js';
import type { StoredContest } from './contests.js';
import type { ContestRecord } from './records.js';
import { nameOf } from './roster.js';

/** Plays the bouts that a contest still lacks. A bot that has crashed loses that bout without being started. */
export async function* remainingBouts(
  { id, settings, entrants, bouts, crash }: StoredContest,
  kit: BotKit,
  stopped: AbortSignal,
): AsyncGenerator<readonly [index: number, bout: Bout]> {
  const ending = new AbortController();
  const { signal } = ending;
  stopped.addEventListener('abort', () => ending.abort(), { signal });
  if (stopped.aborted) return;
  const runner = new BotRunner(kit, id, signal);
  runner.bout = bouts.length;
  /** The entrants that have crashed in the present bout, and what each had printed. */
  const crashed = new Map<number, string>();
  const noteTabCrash = (): void => {
    if (crash?.bout === runner.bout) crashed.set(crash.entrant, '').set(crash.earlier ?? crash.entrant, '');
  };
  const players = entrants.map((bot, index): Entrant => {
    const entrant = runner.entrant(bot, index);
    const start: Entrant['start'] = (contest, running, round) => {
      if (!crashed.has(index)) return entrant.start(contest, running, round);
      round.print(crashed.get(index)!);
      return Promise.reject(new BotFailure({ kind: 'crashed-tab' }));
    };
    return { ...entrant, start };
  });

  try {
    noteTabCrash();
    let run = runContest(settings, players, signal, runner.bout);
    for (let next = await run.next(); !next.done; next = await run.next()) {
      const culprit = await runner.crashedEntrant();
      if (signal.aborted) return;
      if (culprit === undefined) {
        yield [runner.bout++, next.value];
        crashed.clear();
        noteTabCrash();
      } else {
        // The crash has also ended the opponent's sandbox, so the bout is played again.
        crashed.set(culprit, next.value.performances.find(({ entrant }) => entrant === culprit)!.output);
        run = runContest(settings, players, signal, runner.bout);
      }
    }
  } finally {
    ending.abort();
  }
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
