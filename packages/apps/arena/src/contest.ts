import type { RulesName } from '@tetris-elements/engine';

export const DISCIPLINES = ['sprint', 'dig', 'survival', 'versus'] as const;
export type Discipline = (typeof DISCIPLINES)[number];

export interface Contest {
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

export const ENTRANT_LIMIT = 100;

/** Who plays which round. In `versus` there are two players, as indexes of the entrants. */
export interface Fixture {
  /** Counted from 1. */
  readonly round: number;
  readonly players: readonly number[];
}

/** Round by round, so that a contest which is stopped early has complete rounds. */
export function* fixturesOf({ discipline, rounds }: Contest, entrants: number): Generator<Fixture> {
  for (let round = 1; round <= rounds; round++) {
    for (let one = 0; one < entrants; one++) {
      if (discipline === 'versus') yield* matchesOf(one, entrants, round);
      else yield { round, players: [one] };
    }
  }
}

/** Against each later entrant. The first of two drops first, so each pair plays the same pieces from both sides. */
function* matchesOf(one: number, entrants: number, round: number): Generator<Fixture> {
  for (let other = one + 1; other < entrants; other++) {
    yield { round, players: [one, other] };
    yield { round, players: [other, one] };
  }
}

export function boutCount(
  { discipline, rounds }: Pick<Contest, 'discipline' | 'rounds'>,
  entrants: number,
): number {
  return rounds * entrants * (discipline === 'versus' ? entrants - 1 : 1);
}
