import {
  BAG_LIMIT,
  FALL_TIMES_LIMITS,
  LINE_POINTS_LIMITS,
  PUZZLE_LIMIT,
  QUEUE_LIMIT,
  TOP_SPEED_LEVEL,
} from '@tetris-elements/engine';
import { MIN_SCORE_LIMIT, TEXT_LIMITS } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import type { TextField } from '../fields.js';
import type { TypedField } from '../lessons/edited-task.js';

interface FieldDescription extends Pick<TextField, 'label' | 'kind' | 'limit'> {
  /** Says which texts are valid. A field that takes any text has none. */
  readonly problem?: string;
}

const NUMBER = { kind: 'number', limit: 6 } as const;
/** The longest list of numbers fits, with a comma and a space after each. */
const LIST_LIMIT = 250;

/** How the form shows each field of a task that is typed. A new field of the round needs only its entry here. */
export function typedFields({ msg }: Translator): Record<TypedField, FieldDescription> {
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
    bag: {
      kind: 'code',
      limit: BAG_LIMIT * 3,
      label: msg('Pieces in the bag', {
        id: 'studio.form.bag',
        desc: 'The letters from which random pieces are drawn',
      }),
      problem: msg(str`The bag holds the letters I, O, T, S, Z, J and L, up to ${BAG_LIMIT} of them.`, {
        id: 'studio.flaw.bag',
        desc: 'Why a task is not valid',
      }),
    },
    linePoints: {
      kind: 'code',
      limit: LIST_LIMIT,
      label: msg('Points for 1 to 4 rows', { id: 'studio.form.points', desc: 'A field for four numbers' }),
      problem: msg(
        str`The points are four whole numbers from 0 to ${LINE_POINTS_LIMITS.max}, such as 10 30 60 100.`,
        {
          id: 'studio.flaw.points',
          desc: 'Why a task is not valid',
        },
      ),
    },
    fallTimes: {
      kind: 'code',
      limit: LIST_LIMIT,
      label: msg('Milliseconds a row, by level', {
        id: 'studio.form.fall',
        desc: 'A field for numbers: how long a piece takes to fall one row at level 1, 2 and so on',
      }),
      problem: msg(
        str`The fall times are up to ${FALL_TIMES_LIMITS.longest} whole numbers from 1 to ${FALL_TIMES_LIMITS.max}, such as 1000 800 650.`,
        {
          id: 'studio.flaw.fall',
          desc: 'Why a task is not valid',
        },
      ),
    },
  };
}
