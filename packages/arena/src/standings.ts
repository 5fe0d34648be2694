import type { Fault } from '@tetris-elements/bots';
import type { Bout, Performance } from './bouts.js';
import type { Discipline } from './contest.js';

export interface Spread {
  readonly mean: number;
  /** The sample's standard deviation; 0 for one value. */
  readonly deviation: number;
  readonly least: number;
  readonly most: number;
}

/** One line of the table. */
export interface Standing {
  readonly entrant: number;
  /** Equal results share a place. */
  readonly place: number;
  readonly played: number;
  readonly won: number;
  /** Of the discipline's own figure. Null while no round counts towards it. */
  readonly figure: Spread | null;
  /** The mean. */
  readonly score: number;
  readonly faults: readonly Fault[];
}

interface Yardstick {
  readonly figureOf: (performance: Performance) => number | null;
  /** What decides the place, most important first. More is better. */
  readonly merits: (standing: Omit<Standing, 'place'>) => number[];
}

/** Every bot moves at the same pace, so a race is won with the fewest pieces. */
const RACE: Yardstick = {
  figureOf: ({ won, pieces }) => (won ? pieces : null),
  merits: ({ won, figure, score }) => [won, -(figure?.mean ?? 0), score],
};

const YARDSTICKS: Record<Discipline, Yardstick> = {
  sprint: RACE,
  dig: RACE,
  survival: { figureOf: ({ pieces }) => pieces, merits: ({ figure, score }) => [figure?.mean ?? 0, score] },
  versus: { figureOf: ({ sent }) => sent, merits: ({ won, figure }) => [won, figure?.mean ?? 0] },
};

/** Best first. */
export function standingsOf(discipline: Discipline, entrants: number, bouts: readonly Bout[]): Standing[] {
  const { figureOf, merits } = YARDSTICKS[discipline];
  const byEntrant = Array.from({ length: entrants }, (): Performance[] => []);
  for (const performance of bouts.flatMap((bout) => bout.performances))
    byEntrant[performance.entrant]!.push(performance);
  const rows = byEntrant.map((own, entrant) => ({
    entrant,
    played: own.length,
    won: own.filter(({ won }) => won).length,
    figure: spreadOf(own.flatMap((performance) => figureOf(performance) ?? [])),
    score: spreadOf(own.map(({ score }) => score))?.mean ?? 0,
    faults: own.flatMap(({ fault }) => fault ?? []),
  }));
  const ranked = rows.map((row) => ({ row, merits: merits(row) }));
  ranked.sort((one, other) => lead(other.merits, one.merits));
  let place = 0;
  return ranked.map((own, index) => {
    const above = ranked[index - 1];
    if (!above || lead(above.merits, own.merits) > 0) place = index + 1;
    return { ...own.row, place };
  });
}

/** By how much one is ahead in the first merit that differs, or 0. */
function lead(one: readonly number[], other: readonly number[]): number {
  const index = one.findIndex((merit, at) => merit !== other[at]);
  return index < 0 ? 0 : one[index]! - other[index]!;
}

function spreadOf(values: readonly number[]): Spread | null {
  if (!values.length) return null;
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const deviation = Math.sqrt(squares / Math.max(1, values.length - 1));
  return { mean, deviation, least: Math.min(...values), most: Math.max(...values) };
}
