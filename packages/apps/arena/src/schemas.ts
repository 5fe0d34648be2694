// The shapes of what comes from a bot or from a stored contest, and so may be anything.
import * as v from 'valibot';
import { truncate, type Failure } from '@tetris-elements/bots/hosting';
import { ROUND_FIELDS, RULES_NAMES, TOP_OPPONENT } from '@tetris-elements/engine';
import { CONTEST_LIMITS, DISCIPLINES, FORMATS, STAGES } from './contest.js';
import type { BotResult } from './results.js';
import { OUTPUT_LIMIT } from './output-tail.js';

export const wholeNumber = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const text = v.pipe(v.string(), v.transform(truncate));
const count = wholeNumber(0);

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

const BOT_RESULT: v.GenericSchema<unknown, BotResult> = v.object({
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

/** Those of a `RoundRecord`, apart from its replay. */
export const RECORD_FIELDS = {
  round: wholeNumber(1),
  stage: v.optional(v.picklist(STAGES)),
  level: v.optional(wholeNumber(1, TOP_OPPONENT)),
  performances: v.array(BOT_RESULT),
};

export const CONTEST = v.object({
  discipline: v.picklist(DISCIPLINES),
  format: v.optional(v.picklist(FORMATS)),
  rules: v.picklist(RULES_NAMES),
  bag: v.optional(v.custom<string>(ROUND_FIELDS.bag.isValid)),
  linePoints: v.optional(v.custom<readonly number[]>(ROUND_FIELDS.linePoints.isValid)),
  fallTimes: v.optional(v.custom<readonly number[]>(ROUND_FIELDS.fallTimes.isValid)),
  seed: v.string(),
  rounds: wholeNumber(...CONTEST_LIMITS.rounds),
  pieces: wholeNumber(...CONTEST_LIMITS.pieces),
  timeLimit: wholeNumber(...CONTEST_LIMITS.timeLimit),
  think: wholeNumber(...CONTEST_LIMITS.think),
});
