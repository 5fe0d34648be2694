import type { Stage } from './contest.js';
import type { BotResult, RoundRecord } from './results.js';

/** The bots of one side have equal results. The first of them plays for all. */
export type Side = readonly number[];

/** A series of matches between two sides. */
export interface DuelResult {
  /** Only in a knockout. */
  readonly stage?: Exclude<Stage, 'qualifying'>;
  /** In a knockout, the better seed is first. */
  readonly sides: readonly [Side, Side];
  readonly records: readonly RoundRecord[];
  /** The matches that each side has won. */
  readonly wins: readonly [number, number];
  /** The rows that each side has sent. */
  readonly sent: readonly [number, number];
  /** Null for a draw, which a knockout does not have, and while matches are missing. */
  readonly winner: 0 | 1 | null;
  /** What has decided it. */
  readonly reason: 'matches' | 'sent' | 'seed' | null;
}

/** Counts the matches, and leaves the duel undecided. */
export function openDuel(sides: DuelResult['sides'], records: readonly RoundRecord[]): DuelResult {
  const results = records.flatMap(({ performances }) => performances);
  const totals = (figureOf: (result: BotResult) => number): [number, number] => {
    const totalOf = (side: Side): number =>
      results.reduce((sum, result) => sum + (side.includes(result.entrant) ? figureOf(result) : 0), 0);
    return [totalOf(sides[0]), totalOf(sides[1])];
  };
  const wins = totals(({ won }) => Number(won));
  return { sides, records, wins, sent: totals(({ sent }) => sent), winner: null, reason: null };
}

/** The side with the larger figure. */
export function leaderOf([one, other]: readonly [number, number]): 0 | 1 | null {
  if (one === other) return null;
  return one > other ? 0 : 1;
}

/** One side for each place, best first. Bots without a place are left out. */
export function sidesOf(ranked: readonly { botIndex: number; place: number | null }[]): Side[] {
  const sides = new Map<number, Side>();
  for (const { botIndex, place } of ranked)
    if (place) sides.set(place, [...(sides.get(place) ?? []), botIndex]);
  return [...sides.values()];
}
