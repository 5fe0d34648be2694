import type { Fault } from '@tetris-elements/bot/public-bots';
import { compareNames } from './bot-names.js';
import type { RoundRecord, BotResult } from './run-contest.js';
import { scheduleLength, type Discipline } from './contest.js';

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
  readonly records: readonly RoundRecord[];
}

/** One line of the table. It counts only the rounds that all bots have played. */
export interface Standing {
  readonly botIndex: number;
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

interface Ranking {
  readonly figureOf: (result: BotResult) => number | null;
  /** What decides the place, most important first. More is better. */
  readonly criteria: (standing: Omit<Standing, 'place'>) => number[];
}

/** Every bot moves at the same pace, so a race is won with the fewest pieces. */
const RACE: Ranking = {
  figureOf: ({ won, pieces }) => (won ? pieces : null),
  criteria: ({ won, figure, score }) => [won, -(figure?.mean ?? 0), score],
};

const RANKINGS: Record<Discipline, Ranking> = {
  sprint: RACE,
  dig: RACE,
  survival: { figureOf: ({ pieces }) => pieces, criteria: ({ figure, score }) => [figure?.mean ?? 0, score] },
  versus: {
    figureOf: ({ sent }) => sent,
    criteria: ({ won, drawn, figure }) => [won, drawn, figure?.mean ?? 0],
  },
};

export function tableOf({ discipline, names, records }: Results): Table {
  const { figureOf, criteria } = RANKINGS[discipline];
  const perRound = scheduleLength({ discipline, rounds: 1 }, names.length);
  const completeRounds = perRound && Math.floor(records.length / perRound);
  const resultsByBot = names.map((): BotResult[] => []);
  for (const { performances } of records.slice(0, completeRounds * perRound))
    for (const result of performances) resultsByBot[result.entrant]!.push(result);

  const ranked = resultsByBot.map((own, botIndex) => {
    const scores = spreadOf(own.map(({ score }) => score));
    const row = {
      botIndex,
      played: own.length,
      won: own.filter(({ won }) => won).length,
      drawn: own.filter(({ drawn }) => drawn).length,
      figure: spreadOf(own.flatMap((result) => figureOf(result) ?? [])),
      score: scores?.mean ?? 0,
      totalScore: scores?.total ?? 0,
      faults: own.flatMap(({ fault }) => fault ?? []),
    };
    const hasMoved = own.some(({ fault }) => fault?.piece !== 1);
    return { row, name: names[botIndex]!, hasMoved, criteria: [Number(hasMoved), ...criteria(row)] };
  });
  ranked.sort(
    (one, other) => compareCriteria(other.criteria, one.criteria) || compareNames(one.name, other.name),
  );
  const standings = ranked.map((own) => {
    const firstEqual = ranked.findIndex((other) => compareCriteria(other.criteria, own.criteria) === 0);
    return { ...own.row, place: own.hasMoved ? firstEqual + 1 : null };
  });
  return { standings, completeRounds };
}

/** By how much one is ahead in the first criterion that differs, or 0. */
function compareCriteria(one: readonly number[], other: readonly number[]): number {
  const index = one.findIndex((value, at) => value !== other[at]);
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
