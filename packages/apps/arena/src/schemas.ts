// The shapes of what comes from a bot or from a stored contest, and so may be anything.
import * as v from 'valibot';
import { truncate, type Failure } from '@tetris-elements/bots/hosting';
import type { BotResult } from './results.js';
import { OUTPUT_LIMIT } from './output-tail.js';

const text = v.pipe(v.string(), v.transform(truncate));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const FAILURE: v.GenericSchema<unknown, Failure> = v.variant('kind', [
  v.object({ kind: v.literal('threw'), error: text, line: v.optional(count) }),
  v.object({ kind: v.picklist(['stalled', 'silent', 'unanswered', 'no-moves']), milliseconds: count }),
  v.object({ kind: v.picklist(['nonsense', 'unreachable', 'garbled']), answer: text }),
  v.object({ kind: v.picklist(['ended', 'refused', 'no-program', 'denied']), detail: text }),
  v.object({ kind: v.picklist(['flooded', 'out-of-memory']), megabytes: count }),
  v.object({ kind: v.picklist(['foreign-import', 'missing-import']), specifier: text }),
  v.object({ kind: v.literal('view-as-list'), parameter: text }),
  v.object({ kind: v.picklist(['no-answer', 'no-function', 'no-hold', 'crashed-tab']) }),
]);

const FAULT = v.intersect([
  FAILURE,
  v.object({ side: v.picklist(['player', 'opponent']), piece: count, message: v.string() }),
]);

export const BOT_RESULT: v.GenericSchema<unknown, BotResult> = v.object({
  entrant: count,
  won: v.boolean(),
  drawn: v.boolean(),
  pieces: count,
  lines: count,
  score: count,
  sent: count,
  fault: v.nullable(FAULT),
  output: v.pipe(v.string(), v.maxLength(OUTPUT_LIMIT)),
});
