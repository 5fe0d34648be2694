import type { Fault } from '@tetris-elements/bot/public-bots';
import type { Bout, Performance } from './bouts.js';
import { boutCount, type Discipline } from './contest.js';

export interface Spread {
  readonly total: number;
  readonly mean: number;
  /** The sample's standard deviation; 0 for one value. */
  readonly deviation: number;
  readonly least: number;
  readonly most: number;
}

/** What has been played of a contest, as plain data. */
export interface Results {
  readonly discipline: Discipline;
  /** How many rounds were planned. */
  readonly rounds: number;
  readonly names: readonly string[];
  /** For each bot, the indexes of the others with the same code, as `equalCodeOf` gives them. */
  readonly equalCode?: readonly (readonly number[])[] | undefined;
  readonly bouts: readonly Bout[];
}

/** One line of the table. It counts only the rounds that all bots have played. */
export interface Standing {
  readonly entrant: number;
  /** Equal results share a place. Null for a bot that has not made one move. */
  readonly place: number | null;
  /** Its rounds, or in `versus` its matches. */
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  /** Of the discipline's own figure. Null while no round counts towards it. */
  readonly figure: Spread | null;
  /** The mean. */
  readonly score: number;
  readonly totalScore: number;
  readonly faults: readonly Fault[];
}

export interface Table {
  /** Best first. Bots that share a place are in the order of their names. */
  readonly standings: readonly Standing[];
  /** How many rounds all bots have played. */
  readonly completeRounds: number;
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
  versus: {
    figureOf: ({ sent }) => sent,
    merits: ({ won, drawn, figure }) => [won, drawn, figure?.mean ?? 0],
  },
};

const BY_NAME = new Intl.Collator('en', { numeric: true });

export function tableOf({ discipline, names, bouts }: Results): Table {
  const { figureOf, merits } = YARDSTICKS[discipline];
  const perRound = boutCount({ discipline, rounds: 1 }, names.length);
  const completeRounds = perRound && Math.floor(bouts.length / perRound);
  const byEntrant = names.map((): Performance[] => []);
  for (const { performances } of bouts.slice(0, completeRounds * perRound))
    for (const performance of performances) byEntrant[performance.entrant]!.push(performance);

  const ranked = byEntrant.map((own, entrant) => {
    const scores = spreadOf(own.map(({ score }) => score));
    const row = {
      entrant,
      played: own.length,
      won: own.filter(({ won }) => won).length,
      drawn: own.filter(({ drawn }) => drawn).length,
      figure: spreadOf(own.flatMap((performance) => figureOf(performance) ?? [])),
      score: scores?.mean ?? 0,
      totalScore: scores?.total ?? 0,
      faults: own.flatMap(({ fault }) => fault ?? []),
    };
    const hasMoved = own.some(({ fault }) => fault?.piece !== 1);
    return { row, name: names[entrant]!, hasMoved, merits: [Number(hasMoved), ...merits(row)] };
  });
  ranked.sort((one, other) => lead(other.merits, one.merits) || BY_NAME.compare(one.name, other.name));
  const standings = ranked.map((own) => {
    const firstEqual = ranked.findIndex((other) => lead(other.merits, own.merits) === 0);
    return { ...own.row, place: own.hasMoved ? firstEqual + 1 : null };
  });
  return { standings, completeRounds };
}

/** By how much one is ahead in the first merit that differs, or 0. */
function lead(one: readonly number[], other: readonly number[]): number {
  const index = one.findIndex((merit, at) => merit !== other[at]);
  return index < 0 ? 0 : one[index]! - other[index]!;
}

function spreadOf(values: readonly number[]): Spread | null {
  if (!values.length) return null;
  const total = values.reduce((sum, value) => sum + value);
  const mean = total / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const deviation = Math.sqrt(squares / Math.max(1, values.length - 1));
  return { total, mean, deviation, least: Math.min(...values), most: Math.max(...values) };
}
