// The fields that describe a round. `startRound`, the game's attributes and settings, and the tasks of a lesson
// all take their names, defaults, limits and readers from this file.
import { GOAL_FEATS, type GoalFeat } from './feats.js';
import { BOARD_ROWS, countUpTo, isCount, oneOf, PIECE_LETTERS, SEED, type FieldType } from './field-types.js';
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
}

export type RoundFieldName = keyof RoundFields;

export interface RoundField<Value> extends FieldType<NonNullable<Value>> {
  /**
   * - `setting`: the player chooses it, unless the page sets it.
   * - `seed`: only a page sets it. The round then enters no score list.
   * - `puzzle`: like `seed`, and the round is a puzzle, in which undo and hints need `assist`.
   */
  readonly kind: 'setting' | 'seed' | 'puzzle';
  readonly default: Value;
  /** A setup has this field only if it is set. Every new field needs that, because stored setups don't have it. */
  readonly optional?: true;
}

/** The highest level of the built-in bot. */
export const TOP_OPPONENT = 10;
/** The highest `goal-lines` and `piece-limit` that can be written as text. A program may pass more. */
export const PUZZLE_LIMIT = 9999;

const PUZZLE_COUNT = { ...countUpTo(PUZZLE_LIMIT), isValid: isCount };

export const ROUND_FIELDS: { readonly [Name in RoundFieldName]: RoundField<Required<RoundFields>[Name]> } = {
  rules: { kind: 'setting', default: 'bib', ...oneOf(RULES_NAMES) },
  mode: { kind: 'setting', default: 'marathon', ...oneOf(MODE_NAMES) },
  startLevel: { kind: 'setting', default: 1, ...countUpTo(TOP_SPEED_LEVEL) },
  opponent: { kind: 'setting', default: 1, optional: true, ...countUpTo(TOP_OPPONENT) },
  seed: { kind: 'seed', default: null, ...SEED },
  queue: { kind: 'puzzle', default: '', ...PIECE_LETTERS },
  startBoard: { kind: 'puzzle', default: [], ...BOARD_ROWS },
  goalLines: { kind: 'puzzle', default: null, ...PUZZLE_COUNT },
  goalFeat: { kind: 'puzzle', default: null, optional: true, ...oneOf(GOAL_FEATS) },
  pieceLimit: { kind: 'puzzle', default: null, ...PUZZLE_COUNT },
};

export const ROUND_FIELD_NAMES = Object.keys(ROUND_FIELDS) as RoundFieldName[];

export const ROUND_DEFAULTS = Object.fromEntries(
  ROUND_FIELD_NAMES.map((name) => [name, ROUND_FIELDS[name].default]),
) as Required<RoundFields>;

export function fieldsOfKind(kind: RoundField<unknown>['kind']): RoundFieldName[] {
  return ROUND_FIELD_NAMES.filter((name) => ROUND_FIELDS[name].kind === kind);
}

/** Gives `start-level` for `startLevel`. */
export function attributeOf(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
