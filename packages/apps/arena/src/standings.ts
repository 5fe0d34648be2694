import { bracketOf } from './bracket.js';
import { isKnockout } from './contest.js';
import type { DuelResult } from './duel.js';
import { rankBots, type RankedBot } from './ranking.js';
import type { Results } from './results.js';
import { scheduleLength } from './schedule.js';

/** One line of the table. In a knockout, its figures are those of the qualifying, and its faults those of all stages. */
export interface Standing extends RankedBot {
  /** In a knockout: its place in the qualifying. */
  readonly qualifyingPlace?: number | null;
  /** In a knockout: it has a place in the bracket. */
  readonly hasQualified?: boolean;
  /** In a knockout: its latest duel, which may be open, and its side in it. */
  readonly lastDuel?: { readonly duel: DuelResult; readonly side: 0 | 1 } | undefined;
}

export interface Table {
  /** Best first. Bots that share a place are in the order of their names. */
  readonly standings: readonly Standing[];
  /** How many rounds all bots have played. In a knockout, these are the qualifying's. */
  readonly completeRounds: number;
  /** All has been played. Until then the places are provisional. */
  readonly isFinal: boolean;
}

export function tableOf(results: Results): Table {
  const { bots, completeRounds } = rankBots(results);
  const isFinal = results.records.length >= scheduleLength(results, results.names.length);
  return { standings: isKnockout(results) ? withBracket(bots, results) : bots, completeRounds, isFinal };
}

function withBracket(bots: readonly RankedBot[], results: Results): Standing[] {
  const { duels, order } = bracketOf(results);
  const qualified = order.flat();
  const duelResults = duels.flatMap(({ records }) => records.flatMap(({ performances }) => performances));
  const standings = bots.map((bot): Standing => {
    const { botIndex } = bot;
    const seed = order.find((side) => side.includes(botIndex));
    const duel = seed && duels.findLast(({ sides }) => sides.includes(seed));
    const duelFaults = duelResults.flatMap(({ entrant, fault }) => (entrant === botIndex && fault) || []);
    return {
      ...bot,
      place: seed ? qualified.indexOf(seed[0]!) + 1 : bot.place,
      faults: [...bot.faults, ...duelFaults],
      qualifyingPlace: bot.place,
      hasQualified: !!seed,
      lastDuel: duel && { duel, side: duel.sides[0] === seed ? 0 : 1 },
    };
  });
  const last = bots.length + 1;
  return standings.sort((one, other) => (one.place ?? last) - (other.place ?? last));
}
