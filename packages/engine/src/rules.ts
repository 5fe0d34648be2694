import { bibPoints, modernPoints, type Clear } from './scoring.js';

/** How a held left or right repeats, in milliseconds. */
export interface Repeat {
  readonly delay: number;
  readonly interval: number;
}

export const REPEAT_LIMITS = { delay: [50, 1000], interval: [10, 500] } as const;

/** Whether both times are whole milliseconds within the limits. Null, for no repeating, is valid too. */
export function isRepeat(repeat: Repeat | null): boolean {
  const isWithin = (time: number, [min, max]: readonly [number, number]) =>
    Number.isInteger(time) && time >= min && time <= max;
  return (
    repeat === null ||
    (isWithin(repeat?.delay, REPEAT_LIMITS.delay) && isWithin(repeat.interval, REPEAT_LIMITS.interval))
  );
}

export interface RuleSet {
  /** The pieces of one bag. */
  readonly bag: string;
  readonly previews: number;
  readonly hold: boolean;
  /** Whether the ghost shows unless the player says otherwise. */
  readonly ghost: boolean;
  /** The timing unless the player says otherwise. */
  readonly repeat: Repeat;
  readonly linesPerLevel: number;
  readonly turnsWhileResting: boolean;
  /** How often a move or turn may restart the lock delay. */
  readonly lockRestarts: number;
  readonly softDropCarriesOver: boolean;
  readonly softDropPoints: number;
  readonly hardDropPoints: number;
  /** Whether T-spins, back-to-back, combos and perfect clears count. */
  readonly feats: boolean;
  /** Milliseconds a row while soft drop is held. */
  softDropInterval(gravity: number): number;
  points(clear: Clear, level: number): number;
  /** Whether a piece that locks between these rows ends the round. */
  topsOut(top: number, bottom: number): boolean;
}

const bib: RuleSet = {
  bag: 'IIOOTTLL',
  previews: 1,
  hold: false,
  ghost: false,
  repeat: { delay: 450, interval: 120 },
  linesPerLevel: Infinity,
  turnsWhileResting: false,
  lockRestarts: 0,
  softDropCarriesOver: false,
  softDropPoints: 0,
  hardDropPoints: 0,
  feats: false,
  softDropInterval: (gravity) => Math.min(100, gravity),
  points: bibPoints,
  topsOut: (top) => top <= 0,
};

const modern: RuleSet = {
  bag: 'IOTSZJL',
  previews: 3,
  hold: true,
  ghost: true,
  repeat: { delay: 170, interval: 50 },
  linesPerLevel: 10,
  turnsWhileResting: true,
  lockRestarts: 15,
  softDropCarriesOver: true,
  softDropPoints: 1,
  hardDropPoints: 2,
  feats: true,
  softDropInterval: (gravity) => gravity / 20,
  points: modernPoints,
  topsOut: (_top, bottom) => bottom < 0,
};

export const RULE_SETS = { bib, modern } as const;
export type RulesName = keyof typeof RULE_SETS;
export const RULES_NAMES = Object.keys(RULE_SETS) as RulesName[];

export const LOCK_DELAY = 500;
export const TOP_SPEED_LEVEL = 20;

/** Milliseconds a row. */
export function gravityAt(level: number): number {
  const steps = Math.min(level, TOP_SPEED_LEVEL) - 1;
  let interval = 1000;
  // Not `**`: browsers may round a power differently, and a replay must end alike in all of them.
  for (let step = 0; step < steps; step++) interval *= 0.8 - steps * 0.007;
  return interval;
}
