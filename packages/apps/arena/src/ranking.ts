// Ranks the bots by the rounds that all of them play. In a knockout, these are the qualifying.
import type { Fault } from '@tetris-elements/bot/public-bots';
import { compareNames } from './bot-names.js';
import { isKnockout, type Discipline } from './contest.js';
import type { BotResult, Results } from './results.js';
import { matchesPerRound } from './pairings.js';

export interface Spread {
  readonly total: number;
  readonly mean: number;
  /** The sample's standard deviation; 0 for one value. */
  readonly deviation: number;
  readonly least: number;
  readonly most: number;
}

/** A bot's figures. They count only the rounds that all bots have played. */
export interface RankedBot {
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

interface Ranking {
  readonly figureOf: (result: BotResult) => number | null;
  /** What decides the place, most important first. More is better. */
  readonly criteria: (bot: Omit<RankedBot, 'place'>) => number[];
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

const QUALIFYING: Ranking = {
  figureOf: ({ sent }) => sent,
  criteria: ({ won, drawn, figure, score }) => [won, drawn, figure?.mean ?? 0, score],
};

/** Counts the complete rounds only. */
export function rankBots(results: Results): { bots: RankedBot[]; completeRounds: number } {
  const { rounds, names, records } = results;
  const perRound = matchesPerRound(results, names.length);
  const completeRounds = perRound && Math.min(rounds, Math.floor(records.length / perRound));
  return {
    bots: rankByAll({ ...results, records: records.slice(0, completeRounds * perRound) }),
    completeRounds,
  };
}

/** Counts each record that it is given. The best bot is first, and those that share a place are in the order of their names. */
export function rankByAll(results: Results): RankedBot[] {
  const { discipline, names, records } = results;
  const { figureOf, criteria } = isKnockout(results) ? QUALIFYING : RANKINGS[discipline];
  const resultsByBot = names.map((): BotResult[] => []);
  for (const { performances } of records)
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
  return ranked.map((own) => {
    const firstEqual = ranked.findIndex((other) => compareCriteria(other.criteria, own.criteria) === 0);
    return { ...own.row, place: own.hasMoved ? firstEqual + 1 : null };
  });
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
