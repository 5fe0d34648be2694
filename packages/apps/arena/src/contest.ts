import type { RulesName, Variant } from '@tetris-elements/engine';

export const DISCIPLINES = ['sprint', 'dig', 'survival', 'versus'] as const;
export type Discipline = (typeof DISCIPLINES)[number];

export interface Contest extends Variant {
  readonly discipline: Discipline;
  readonly rules: RulesName;
  /** How many seeds each bot plays, or in `versus` each pair of bots from both sides. */
  readonly rounds: number;
  /** Round n has the seed `${seed}-${n}`. */
  readonly seed: string;
  /** Where a round is stopped. A sprint needs no limit. */
  readonly pieces: number;
  /** The milliseconds that a bot has for a move. */
  readonly timeLimit: number;
  /** The milliseconds that a protocol bot is left to think before it is asked. Some search until then. */
  readonly think: number;
}

export const DEFAULT_CONTEST: Contest = {
  discipline: 'sprint',
  rules: 'modern',
  rounds: 5,
  seed: 'arena',
  pieces: 500,
  timeLimit: 1000,
  think: 0,
};

export const CONTEST_LIMITS = {
  rounds: [1, 100],
  pieces: [1, 9999],
  timeLimit: [10, 60_000],
  think: [0, 10_000],
} as const;

export const MAX_BOTS = 100;

/** Undefined unless the text is a whole number within the limits. */
export function readCount(text: string, [min, max]: readonly [number, number]): number | undefined {
  const count = Number(text);
  return /^\d+$/.test(text) && count >= min && count <= max ? count : undefined;
}

/** Who plays which round. */
export interface ScheduledRound {
  /** Counted from 1. */
  readonly round: number;
  /** The index of the bot, or in `versus` of both bots. */
  readonly players: readonly number[];
}

/** Round by round, so that a contest which is stopped early has complete rounds. Stored contests rely on this order. */
export function* scheduleOf({ discipline, rounds }: Contest, botCount: number): Generator<ScheduledRound> {
  for (let round = 1; round <= rounds; round++) {
    for (let one = 0; one < botCount; one++) {
      if (discipline !== 'versus') yield { round, players: [one] };
      else {
        // The first of two players drops first, so each pair plays the same pieces from both sides.
        for (let other = one + 1; other < botCount; other++) {
          yield { round, players: [one, other] };
          yield { round, players: [other, one] };
        }
      }
    }
  }
}

export function scheduleLength(
  { discipline, rounds }: Pick<Contest, 'discipline' | 'rounds'>,
  botCount: number,
): number {
  return rounds * botCount * (discipline === 'versus' ? botCount - 1 : 1);
}
