import { PUZZLE_LIMIT, QUEUE_LIMIT, TOP_OPPONENT, TOP_SPEED_LEVEL } from '@tetris-elements/engine';
import { ANSWER_LIMITS, MIN_SCORE_LIMIT, TEXT_LIMITS } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { LIMITS } from '@tetris-elements/lab/run';
import type { TextField } from '../fields.js';
import type { TypedField } from '../lessons/edited-play-task.js';
import type { CallList } from '../lessons/validation.js';
import { variantDescriptions } from '../variant-fields.js';

interface FieldDescription extends Pick<TextField, 'label' | 'kind' | 'limit'> {
  /** Says which texts are valid. A field that takes any text has none. */
  readonly problem?: string;
}

export type FieldName = TypedField | CallList | 'hint' | 'opponent' | 'rounds' | 'answer';

const NUMBER = { kind: 'number', limit: 6 } as const;

/** How the form shows each field of a task that is typed. A new field of the round needs only its entry here. */
export function typedFields(t: Translator): Record<FieldName, FieldDescription> {
  const { msg } = t;
  return {
    label: {
      kind: 'line',
      limit: TEXT_LIMITS.label,
      label: msg('Title', { id: 'studio.form.label', desc: 'Of a task' }),
    },
    text: {
      kind: 'lines',
      limit: TEXT_LIMITS.text,
      label: msg('Text for pupils', { id: 'studio.form.text', desc: 'Describes a task' }),
    },
    chapter: {
      kind: 'line',
      limit: TEXT_LIMITS.label,
      label: msg('Chapter', { id: 'studio.form.chapter', desc: 'A heading in the list of tasks' }),
    },
    queue: {
      kind: 'code',
      // It has room for a comma and a space after each letter.
      limit: QUEUE_LIMIT * 3,
      label: msg('Pieces, in their order', { id: 'studio.form.queue', desc: 'A field for letters' }),
      problem: msg(str`Pieces are the letters I, O, T, S, Z, J and L, up to ${QUEUE_LIMIT} of them.`, {
        id: 'studio.flaw.queue',
        desc: 'Why a task is not valid',
      }),
    },
    goalLines: {
      ...NUMBER,
      label: msg('Rows to clear', { id: 'studio.form.lines', desc: 'A puzzle’s goal' }),
      problem: msg(str`The rows to clear are a whole number from 1 to ${PUZZLE_LIMIT}.`, {
        id: 'studio.flaw.lines',
        desc: 'Why a task is not valid',
      }),
    },
    pieceLimit: {
      ...NUMBER,
      label: msg('Piece limit', { id: 'studio.form.limit', desc: 'How many pieces may be placed' }),
      problem: msg(str`The piece limit is a whole number from 1 to ${PUZZLE_LIMIT}.`, {
        id: 'studio.flaw.limit',
        desc: 'Why a task is not valid',
      }),
    },
    startLevel: {
      ...NUMBER,
      label: msg('Level', { id: 'studio.form.level', desc: 'How fast pieces fall' }),
      problem: msg(str`The level is a whole number from 1 to ${TOP_SPEED_LEVEL}.`, {
        id: 'studio.flaw.level',
        desc: 'Why a task is not valid',
      }),
    },
    minScore: {
      kind: 'number',
      limit: String(MIN_SCORE_LIMIT).length,
      label: msg('Minimum score', { id: 'studio.form.minimum', desc: 'The score that solves a task' }),
      problem: msg(str`The minimum score is a whole number from 1 to ${MIN_SCORE_LIMIT}.`, {
        id: 'studio.flaw.minimum',
        desc: 'Why a task is not valid',
      }),
    },
    seed: {
      kind: 'code',
      limit: TEXT_LIMITS.label,
      label: msg('Seed', { id: 'studio.form.seed', desc: 'A word that fixes the order of random pieces' }),
    },
    ...variantDescriptions(t),
    hint: {
      kind: 'lines',
      limit: TEXT_LIMITS.text,
      label: msg('Hint, if pupils ask for one', { id: 'studio.form.hint', desc: 'A field for a text' }),
    },
    opponent: {
      ...NUMBER,
      label: msg('Opponent’s level', { id: 'studio.form.opponent', desc: 'How well the computer plays' }),
      problem: msg(str`The opponent’s level is a whole number from 1 to ${TOP_OPPONENT}.`, {
        id: 'studio.flaw.opponent',
        desc: 'Why a task is not valid',
      }),
    },
    rounds: {
      ...NUMBER,
      label: msg('Rounds to win', { id: 'studio.form.rounds', desc: 'How many rounds a bot must win' }),
      problem: msg(str`The rounds are a whole number from 1 to ${LIMITS.rounds}.`, {
        id: 'studio.flaw.rounds',
        desc: 'Why a task is not valid',
      }),
    },
    calls: {
      kind: 'code-lines',
      limit: ANSWER_LIMITS.field,
      label: msg('Calls that pupils see', { id: 'studio.form.calls', desc: 'Calls of a function' }),
    },
    furtherCalls: {
      kind: 'code-lines',
      limit: ANSWER_LIMITS.field,
      label: msg('Further cases, hidden from pupils', {
        id: 'studio.form.calls.further',
        desc: 'Calls of a function',
      }),
    },
    answer: {
      kind: 'code',
      limit: TEXT_LIMITS.text,
      label: msg('Abbreviation', { id: 'studio.form.answer', desc: 'In Emmet, such as ul>li*3' }),
    },
  };
}
