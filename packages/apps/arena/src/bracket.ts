// The duels of a knockout. Stored contests rely on the bracket's size and order.
import { isKnockout } from './contest.js';
import { leaderOf, openDuel, sidesOf, type DuelResult, type Side } from './duel.js';
import { matchesPerRound } from './pairings.js';
import { rankBots } from './ranking.js';
import type { Results } from './results.js';

export const BRACKET_SIZE = 8;

/** The indexes of the seeds. Neighbours meet, so the best two can meet only in the final. */
const SEED_ORDER = [0, 7, 3, 4, 1, 6, 2, 5];

export interface Bracket {
  /** Those who have qualified, best first. It is empty until the qualifying has ended. */
  readonly seeds: readonly Side[];
  /** In the order of playing. A stage's duels are known once the stage before it has ended. */
  readonly duels: readonly DuelResult[];
  /** The seeds by how far they have come, and then by the qualifying. */
  readonly order: readonly Side[];
}

/** A place in the bracket that no seed fills is undefined. Its opponent goes on without a duel. */
type Slot = Side | undefined;

export function bracketOf(results: Results): Bracket {
  const { rounds, names, records } = results;
  let nextRecord = rounds * matchesPerRound(results, names.length);
  if (!isKnockout(results) || records.length < nextRecord) return { seeds: [], duels: [], order: [] };
  const seeds = sidesOf(rankBots(results).bots).slice(0, BRACKET_SIZE);
  const duels: DuelResult[] = [];
  const bySeed = (slots: readonly Slot[]): Side[] => seeds.filter((seed) => slots.includes(seed));

  /** Adds the duels between neighbours. Both sides of an open duel count as going on. */
  const addStage = (stage: NonNullable<DuelResult['stage']>, slots: readonly Slot[]) => {
    const [winners, losers]: [Slot[], Slot[]] = [[], []];
    for (let index = 0; index < slots.length; index += 2) {
      const [one, other] = bySeed(slots.slice(index, index + 2));
      if (!one || !other) {
        winners.push(one);
        continue;
      }
      const open = openDuel([one, other], records.slice(nextRecord, (nextRecord += 2 * rounds)));
      const duel = { ...(nextRecord <= records.length ? decided(open) : open), stage };
      duels.push(duel);
      winners.push(...duel.sides.filter((_, side) => side === (duel.winner ?? side)));
      losers.push(...duel.sides.filter((side) => !winners.includes(side)));
    }
    return { winners, losers, isOpen: nextRecord > records.length };
  };
  const bracket = (...groups: Slot[][]): Bracket => ({ seeds, duels, order: groups.flatMap(bySeed) });

  const quarter = addStage(
    'quarter-final',
    SEED_ORDER.map((index) => seeds[index]),
  );
  if (quarter.isOpen) return bracket(quarter.winners, quarter.losers);
  const semi = addStage('semi-final', quarter.winners);
  if (semi.isOpen) return bracket(semi.winners, semi.losers, quarter.losers);
  const third = addStage('third-place', semi.losers);
  const final = addStage('final', semi.winners);
  return bracket(final.winners, final.losers, third.winners, third.losers, quarter.losers);
}

/** Each seed but the winner loses one duel, and from four seeds on there is one for third place. */
export function duelCount(seedCount: number): number {
  return seedCount >= 4 ? seedCount : Math.max(0, seedCount - 1);
}

function decided(duel: DuelResult): DuelResult {
  const [byMatches, bySent] = [leaderOf(duel.wins), leaderOf(duel.sent)];
  if (byMatches !== null) return { ...duel, winner: byMatches, reason: 'matches' };
  if (bySent !== null) return { ...duel, winner: bySent, reason: 'sent' };
  return { ...duel, winner: 0, reason: 'seed' };
}
