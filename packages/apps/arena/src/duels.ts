import { compareNames } from './bot-names.js';
import { bracketOf } from './bracket.js';
import { isKnockout } from './contest.js';
import { leaderOf, openDuel, sidesOf, type DuelResult, type Side } from './duel.js';
import { rankBots } from './ranking.js';
import type { Results } from './results.js';

/** Where every pair has played, the duels among so many of the best are worth showing. */
const BEST_COUNT = 4;

/**
 * A knockout's duels in the order of playing, as far as their sides are known. Where every pair has played, they are
 * those among the best four, in the order of the names, which gives no result away. Other disciplines have none.
 */
export function duelsOf(results: Results): readonly DuelResult[] {
  if (results.discipline !== 'versus') return [];
  if (isKnockout(results)) return bracketOf(results).duels;
  const { names, records } = results;
  const { bots, completeRounds } = rankBots(results);
  const best = sidesOf(bots)
    .slice(0, BEST_COUNT)
    .sort(([one], [other]) => compareNames(names[one!]!, names[other!]!));
  const duelOf = (one: Side, other: Side): DuelResult => {
    const own = records.filter(
      ({ round, performances }) =>
        round <= completeRounds &&
        performances.every(({ entrant }) => entrant === one[0] || entrant === other[0]),
    );
    const duel = openDuel([one, other], own);
    const winner = leaderOf(duel.wins);
    return winner === null ? duel : { ...duel, winner, reason: 'matches' };
  };
  return best.flatMap((one, index) => best.slice(0, index).map((other) => duelOf(other, one)));
}
