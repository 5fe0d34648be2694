import type { RulesName, Variant } from '@tetris-elements/engine';

export const DISCIPLINES = ['sprint', 'dig', 'survival', 'versus'] as const;
export type Discipline = (typeof DISCIPLINES)[number];

export const FORMATS = ['every-pair', 'knockout'] as const;
export type Format = (typeof FORMATS)[number];

/** The stages of a knockout, in the order of playing. */
export const STAGES = ['qualifying', 'quarter-final', 'semi-final', 'third-place', 'final'] as const;
export type Stage = (typeof STAGES)[number];

export interface Contest extends Variant {
  readonly discipline: Discipline;
  /** It applies to `versus` only. Without it, every pair plays. */
  readonly format?: Format | undefined;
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

/** Up to so many bots, every pair plays by default. That takes about as long as a knockout of a whole class. */
export const MAX_BOTS_FOR_EVERY_PAIR = 6;

/** The format that a contest starts with. Only `versus` has one. */
export function formatFor(
  discipline: Discipline,
  botCount: number,
  wanted: Format | 'auto' = 'auto',
): Format | undefined {
  if (discipline !== 'versus') return undefined;
  if (wanted !== 'auto') return wanted;
  return botCount > MAX_BOTS_FOR_EVERY_PAIR ? 'knockout' : 'every-pair';
}

export function isKnockout({ discipline, format }: Pick<Contest, 'discipline' | 'format'>): boolean {
  return discipline === 'versus' && format === 'knockout';
}

/** Undefined unless the text is a whole number within the limits. */
export function readCount(text: string, [min, max]: readonly [number, number]): number | undefined {
  const count = Number(text);
  return /^\d+$/.test(text) && count >= min && count <= max ? count : undefined;
}
