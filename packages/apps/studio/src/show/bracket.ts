// What may be known of the duels before they have been shown.
import type { Duel, Show } from './show.js';

export function duelsOf({ acts }: Show): Duel[] {
  return acts.filter((act) => act.kind === 'duel');
}

/** The index of the duel of a knockout from which a side comes, or -1 if it is known from the start. */
export function originOf(duels: readonly Duel[], duel: Duel, side: 0 | 1): number {
  if (!duel.stage) return -1;
  const competitor = duel.sides[side][0]!;
  const earlier = duels.slice(0, duels.indexOf(duel));
  return earlier.map(({ sides }) => sides.flat().includes(competitor)).lastIndexOf(true);
}

/** By where they come from, and then by name. An order by rank would tell who wins a duel that is still to come. */
export function sidesInOrder(duels: readonly Duel[], duel: Duel): readonly (0 | 1)[] {
  const difference =
    originOf(duels, duel, 0) - originOf(duels, duel, 1) || duel.sides[0][0]! - duel.sides[1][0]!;
  return difference > 0 ? [1, 0] : [0, 1];
}

/** The matches that a side has won among the first `count`. */
export function winsOf({ matches }: Duel, side: 0 | 1, count = matches.length): number {
  return matches.slice(0, count).filter(({ winner }) => winner === side).length;
}
