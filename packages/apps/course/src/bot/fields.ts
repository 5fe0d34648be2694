import {
  allowsFeat,
  MODES,
  ROUND_FIELD_NAMES,
  ROUND_FIELDS,
  shownGoalOf,
  startRound,
  WIDTH,
  type RoundFields,
} from '@tetris-elements/engine';
import type { FieldsResult, FieldTexts } from '@tetris-elements/formats';
import { ROUND_COUNT, roundsTask, type RoundsTask } from '@tetris-elements/lab/task';

export const BOT_FIELDS = ['rounds', ...ROUND_FIELD_NAMES] as const;

/** `playRound` ends a round after so many pieces, unless the round has an end of its own. */
const DEFAULT_PIECE_LIMIT = 1000;
const CELLS_PER_PIECE = 4;

export function readBotFields(texts: FieldTexts): FieldsResult<RoundsTask> {
  const values: Record<string, unknown> = {};
  for (const field of BOT_FIELDS) {
    const text = texts[field];
    if (!text) continue;
    values[field] = (field === 'rounds' ? ROUND_COUNT : ROUND_FIELDS[field]).read(text);
    if (values[field] === undefined) return { ok: false, field };
  }
  const { rounds, ...fields } = values as Partial<RoundFields> & { rounds?: number };
  const field = senselessField(fields);
  return field ? { ok: false, field } : { ok: true, value: roundsTask(fields, rounds) };
}

/** The field that has no effect beside the others, or because of which no bot can win. */
function senselessField(fields: Partial<RoundFields>): keyof RoundFields | undefined {
  const { rules, goalFeat, opponent, bag, queue = '', pieceLimit } = fields;
  if (goalFeat && rules && !allowsFeat(rules, goalFeat)) return 'goalFeat';
  if (goalFeat === 't-spin' && bag && !`${queue}${bag}`.includes('T')) return 'goalFeat';
  const { setup, outcome } = startRound(roundsTask(fields).rounds[0]);
  const { match, garbage, goalLines: ownGoal } = MODES[setup.mode];
  if (opponent && !match) return 'opponent';
  if (outcome) return 'startBoard';
  // Garbage brings cells of its own.
  if (match || garbage) return undefined;
  const pieces = pieceLimit ?? (ownGoal ? Infinity : DEFAULT_PIECE_LIMIT);
  const cells = setup.startBoard.join('').replaceAll('.', '').length + pieces * CELLS_PER_PIECE;
  const rows = Math.max(shownGoalOf(setup) ?? 0, goalFeat === 'four' ? 4 : 0);
  if (rows * WIDTH <= cells) return undefined;
  return pieceLimit ? 'pieceLimit' : 'goalLines';
}
