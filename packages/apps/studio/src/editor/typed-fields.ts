import { PUZZLE_LIMIT, QUEUE_LIMIT, TOP_SPEED_LEVEL } from '@tetris-elements/engine';
import { MIN_SCORE_LIMIT, TEXT_LIMITS } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import type { TextField } from '../fields.js';
import type { TypedField } from '../lessons/edited-play-task.js';
import { variantDescriptions } from '../variant-fields.js';

interface FieldDescription extends Pick<TextField, 'label' | 'kind' | 'limit'> {
  /** Says which texts are valid. A field that takes any text has none. */
  readonly problem?: string;
}

const NUMBER = { kind: 'number', limit: 6 } as const;

/** How the form shows each field of a task that is typed. A new field of the round needs only its entry here. */
export function typedFields(t: Translator): Record<TypedField, FieldDescription> {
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
  };
}
