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
    originOf(duels, duel, 0) - originOf(duels, duel, 1) ||
    Math.min(...duel.sides[0]) - Math.min(...duel.sides[1]);
  return difference > 0 ? [1, 0] : [0, 1];
}

/** The matches that a side has won among the first `count`. */
export function winsOf({ matches }: Duel, side: 0 | 1, count = matches.length): number {
  return matches.slice(0, count).filter(({ winner }) => winner === side).length;
}

/** The rows of the bracket that a duel covers, counted from 0. */
interface Slot {
  readonly row: number;
  readonly span: number;
  /** Whether its winner becomes the first or the second side of the next duel. */
  readonly feeds?: number | undefined;
}

/** Puts each duel beside the side that it decides. A bye leaves a gap. The duel for third place has no slot. */
export function slotsOf(duels: readonly Duel[]): Map<Duel, Slot> {
  const tree = duels.filter(({ stage }) => stage && stage !== 'third-place');
  const stages = [...new Set(tree.map(({ stage }) => stage))];
  const spanOf = ({ stage }: Duel): number => 2 ** stages.indexOf(stage);
  const slots = new Map<Duel, Slot>();
  const put = (duel: Duel, row: number, feeds?: number): void => {
    slots.set(duel, { row, span: spanOf(duel), feeds });
    for (const [position, side] of sidesInOrder(duels, duel).entries()) {
      const origin = duels[originOf(duels, duel, side)];
      if (origin) put(origin, row + (position * spanOf(duel)) / 2, position);
    }
  };
  // A knockout that was stopped has no final, and so several duels that lead nowhere.
  let rows = 0;
  for (const duel of tree.sort((one, other) => spanOf(other) - spanOf(one))) {
    if (slots.has(duel)) continue;
    put(duel, rows);
    rows += spanOf(duel);
  }
  return slots;
}
