import type { Repeat } from './handling.js';
import { modernPoints, plainPoints, type Clear } from './scoring.js';

export interface RuleSet {
  /** The pieces of one bag, in the order of `PIECE_TYPES`. A variant can replace them, so read them with `bagOf`. */
  readonly bag: string;
  /** The points for one to four rows. */
  readonly linePoints: readonly number[];
  /** How many coming pieces show by default. */
  readonly previews: number;
  /** The most previews that a player can choose. */
  readonly mostPreviews: number;
  readonly hold: boolean;
  readonly halfTurn: boolean;
  /** Whether the ghost shows by default. */
  readonly ghost: boolean;
  /** The timing by default. */
  readonly repeat: Repeat;
  /** The factor of soft drop by default. */
  readonly softDrop: number;
  /** Whether a press against a block takes effect once the way is free, if it is still held. */
  readonly blockedPressWaits: boolean;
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
  softDropInterval(gravity: number, factor: number): number;
  points(clear: Clear, linePoints: readonly number[], level: number): number;
  /** Whether a piece that locks between these rows ends the round. */
  topsOut(top: number, bottom: number): boolean;
}

export const PREVIEW_LIMIT = 5;

const bib: RuleSet = {
  bag: 'IIOOTTLL',
  linePoints: [10, 30, 60, 100],
  previews: 1,
  mostPreviews: 1,
  hold: false,
  halfTurn: false,
  ghost: false,
  repeat: { delay: 450, interval: 120 },
  softDrop: 10,
  blockedPressWaits: false,
  linesPerLevel: Infinity,
  turnsWhileResting: false,
  lockRestarts: 0,
  softDropCarriesOver: false,
  softDropPoints: 0,
  hardDropPoints: 0,
  feats: false,
  softDropInterval: (gravity, factor) => Math.min(1000 / factor, gravity),
  points: plainPoints,
  topsOut: (top) => top <= 0,
};

const modern: RuleSet = {
  bag: 'IOTSZJL',
  linePoints: [100, 300, 500, 800],
  previews: 3,
  mostPreviews: PREVIEW_LIMIT,
  hold: true,
  halfTurn: true,
  ghost: true,
  repeat: { delay: 170, interval: 50 },
  softDrop: 20,
  blockedPressWaits: true,
  linesPerLevel: 10,
  turnsWhileResting: true,
  lockRestarts: 15,
  softDropCarriesOver: true,
  softDropPoints: 1,
  hardDropPoints: 2,
  feats: true,
  // Soft drop is never slower than at the usual level 1, however slowly a variant's pieces fall.
  softDropInterval: (gravity, factor) => Math.min(gravity, 1000) / factor,
  points: modernPoints,
  topsOut: (_top, bottom) => bottom < 0,
};

export const RULE_SETS = { bib, modern } as const;
export type RulesName = keyof typeof RULE_SETS;
export const RULES_NAMES = Object.keys(RULE_SETS) as RulesName[];

/** How many coming pieces show to a player who wants this many. */
export function previewsOf(rules: RulesName, wanted = RULE_SETS[rules].previews): number {
  return Math.min(wanted, RULE_SETS[rules].mostPreviews);
}

export const LOCK_DELAY = 500;
/** How often kicks may lift one piece in a mode with gravity. Without a limit, a player could keep it in the air for ever. */
export const UPWARD_KICK_LIMIT = 15;
export const TOP_SPEED_LEVEL = 20;

/** The milliseconds that a piece takes to fall one row. */
export function gravityAt(level: number): number {
  const steps = Math.min(level, TOP_SPEED_LEVEL) - 1;
  let interval = 1000;
  // This avoids `**`, because browsers may round a power differently, and a replay must be the same in all of them.
  for (let step = 0; step < steps; step++) interval *= 0.8 - steps * 0.007;
  return interval;
}
