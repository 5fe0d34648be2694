// The fields that describe a round. `startRound`, the game's attributes and settings, and the tasks of a lesson
// all take their names, defaults, limits and readers from this file.
import { GOAL_FEATS, type GoalFeat } from './feats.js';
import {
  BOARD_ROWS,
  countUpTo,
  isCount,
  oneOf,
  pieceLetters,
  SEED,
  wholeNumbers,
  type FieldType,
} from './field-types.js';
import { MODE_NAMES, type ModeName } from './modes.js';
import { RULES_NAMES, TOP_SPEED_LEVEL, type RulesName } from './rules.js';
import type { Stack } from './stack.js';

export interface RoundFields {
  readonly rules: RulesName;
  readonly mode: ModeName;
  readonly startLevel: number;
  /** In a match against the built-in bot, its level. The engine only stores it: the opponent's moves are inputs. */
  readonly opponent?: number | null;
  /** Any text. The same text gives the same pieces. */
  readonly seed: string | null;
  /** Piece letters that are dealt before the bag. */
  readonly queue: string;
  readonly startBoard: Stack;
  readonly goalLines: number | null;
  readonly goalFeat?: GoalFeat | null;
  readonly pieceLimit: number | null;
  /** The pieces of one bag. */
  readonly bag?: string | null;
  /** The points for one to four rows. */
  readonly linePoints?: readonly number[] | null;
  /** The milliseconds a row for level 1, 2 and so on. The last one also applies to all higher levels. */
  readonly fallTimes?: readonly number[] | null;
}

export type RoundFieldName = keyof RoundFields;

export interface RoundField<Value> extends FieldType<NonNullable<Value>> {
  /**
   * - `setting`: the player chooses it, unless the page sets it.
   * - `seed`: only a page sets it. The round then enters no score list.
   * - `puzzle`: like `seed`, and the round is a puzzle, in which undo and hints need `assist`.
   * - `variant`: only a page sets it. It changes the rule set, and the round enters a score list of that variant.
   */
  readonly kind: 'setting' | 'seed' | 'puzzle' | 'variant';
  readonly default: Value;
  /** A setup has this field only if it is set. Every new field needs that, because stored setups don't have it. */
  readonly optional?: true;
}

/** The highest level of the built-in bot. */
export const TOP_OPPONENT = 10;
/** The highest `goal-lines` and `piece-limit` that can be written as text. A program may pass more. */
export const PUZZLE_LIMIT = 9999;
export const QUEUE_LIMIT = 1000;
export const BAG_LIMIT = 100;
export const LINE_POINTS_LIMITS = { shortest: 4, longest: 4, min: 0, max: 1_000_000 };
export const FALL_TIMES_LIMITS = { shortest: 1, longest: 30, min: 1, max: 60_000 };

const PUZZLE_COUNT = { ...countUpTo(PUZZLE_LIMIT), isValid: isCount };

export const ROUND_FIELDS: { readonly [Name in RoundFieldName]: RoundField<Required<RoundFields>[Name]> } = {
  rules: { kind: 'setting', default: 'bib', ...oneOf(RULES_NAMES) },
  mode: { kind: 'setting', default: 'marathon', ...oneOf(MODE_NAMES) },
  startLevel: { kind: 'setting', default: 1, ...countUpTo(TOP_SPEED_LEVEL) },
  opponent: { kind: 'setting', default: 1, optional: true, ...countUpTo(TOP_OPPONENT) },
  seed: { kind: 'seed', default: null, ...SEED },
  queue: { kind: 'puzzle', default: '', ...pieceLetters(QUEUE_LIMIT) },
  startBoard: { kind: 'puzzle', default: [], ...BOARD_ROWS },
  goalLines: { kind: 'puzzle', default: null, ...PUZZLE_COUNT },
  goalFeat: { kind: 'puzzle', default: null, optional: true, ...oneOf(GOAL_FEATS) },
  pieceLimit: { kind: 'puzzle', default: null, ...PUZZLE_COUNT },
  bag: { kind: 'variant', default: null, optional: true, ...pieceLetters(BAG_LIMIT) },
  linePoints: { kind: 'variant', default: null, optional: true, ...wholeNumbers(LINE_POINTS_LIMITS) },
  fallTimes: { kind: 'variant', default: null, optional: true, ...wholeNumbers(FALL_TIMES_LIMITS) },
};

export const ROUND_FIELD_NAMES = Object.keys(ROUND_FIELDS) as RoundFieldName[];

export const ROUND_DEFAULTS = Object.fromEntries(
  ROUND_FIELD_NAMES.map((name) => [name, ROUND_FIELDS[name].default]),
) as Required<RoundFields>;

export function fieldsOfKind(kind: RoundField<unknown>['kind']): RoundFieldName[] {
  return ROUND_FIELD_NAMES.filter((name) => ROUND_FIELDS[name].kind === kind);
}

export const VARIANT_FIELDS = fieldsOfKind('variant') as ('bag' | 'linePoints' | 'fallTimes')[];

/** Whether a field of the kind `variant` is set, even to the value that the rule set has anyway. */
export function hasVariantField(fields: Partial<Record<RoundFieldName, unknown>>): boolean {
  return VARIANT_FIELDS.some((name) => fields[name]);
}

/** Gives `start-level` for `startLevel`. */
export function attributeOf(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
