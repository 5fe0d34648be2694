// How a draft is read from storage or from a file. A damaged value gets its default, and the others still count.
import * as v from 'valibot';
import { GOAL_FEATS, HEIGHT, RULES_NAMES } from '@tetris-elements/engine';
import { COPY_LIMIT, TASK_MODES } from '@tetris-elements/formats';
import { numbered } from '../editor/copy-numbers.js';

const text = v.fallback(v.string(), '');

export const DRAFT_TASK = v.object({
  kind: v.fallback(v.picklist(['puzzle', 'tournament']), 'puzzle'),
  label: text,
  text,
  rules: v.fallback(v.picklist(RULES_NAMES), 'bib'),
  mode: v.fallback(v.picklist(TASK_MODES), 'relaxed'),
  startLevel: text,
  seed: text,
  queue: text,
  startBoard: v.fallback(
    v.pipe(v.array(v.pipe(v.string(), v.regex(/^[.XIOTSZJL]{10}$/))), v.maxLength(HEIGHT)),
    [],
  ),
  goalLines: text,
  goalFeat: v.fallback(v.picklist([...GOAL_FEATS, '']), ''),
  pieceLimit: text,
  minScore: text,
  copies: v.fallback(
    v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(COPY_LIMIT))),
    {},
  ),
});

export const WORK = v.object({
  draft: v.object({
    name: text,
    label: text,
    passMark: text,
    tasks: v.pipe(
      v.array(DRAFT_TASK),
      v.transform((tasks) => numbered(tasks)),
    ),
  }),
  selected: v.fallback(v.pipe(v.number(), v.integer()), 0),
});
