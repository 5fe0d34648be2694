// Who plays in the rounds that all bots play. Stored contests rely on these orders and levels.
import { isKnockout, type Contest, type Stage } from './contest.js';

/**
 * The built-in opponents that each bot meets in each round of a qualifying. A middling bot beats the first, and only a
 * strong one beats the second. Higher levels search deeper, so they take longer.
 */
const QUALIFYING_LEVELS = [3, 5] as const;

/** Who plays which round. */
export interface ScheduledRound {
  /** Counted from 1. It gives the seed. */
  readonly round: number;
  /** The index of the bot, or of both bots of a match. */
  readonly players: readonly number[];
  /** Only in a knockout. */
  readonly stage?: Stage | undefined;
  /** In the qualifying: the level of the built-in opponent. */
  readonly level?: number | undefined;
}

type Kind = Pick<Contest, 'discipline' | 'format'>;

export function pairingsOf(contest: Kind, botCount: number, round: number): ScheduledRound[] {
  const bots = [...Array(botCount).keys()];
  if (isKnockout(contest))
    return QUALIFYING_LEVELS.flatMap((level) =>
      bots.map((bot) => ({ round, players: [bot], stage: 'qualifying', level })),
    );
  if (contest.discipline !== 'versus') return bots.map((bot) => ({ round, players: [bot] }));
  return bots.flatMap((one) => bots.slice(one + 1).flatMap((other) => fromBothSides(one, other, round)));
}

export function matchesPerRound(contest: Kind, botCount: number): number {
  if (isKnockout(contest)) return botCount * QUALIFYING_LEVELS.length;
  return botCount * (contest.discipline === 'versus' ? botCount - 1 : 1);
}

/** The first of two players drops first, so each pair plays the same pieces from both sides. */
export function fromBothSides(one: number, other: number, round: number): ScheduledRound[] {
  return [
    { round, players: [one, other] },
    { round, players: [other, one] },
  ];
}
