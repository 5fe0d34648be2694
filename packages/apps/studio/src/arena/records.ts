// What the arena stores of a class, in the browser and in its file. These shapes are fixed; version 2 added a contest's variant.
// In the stored names, an `entrant` is a bot of a contest or its index, and a `bout` is a round's record or its index.
import * as v from 'valibot';
import {
  BOT_FILE_LIMIT,
  CONTEST_LIMITS,
  DISCIPLINES,
  MAX_BOTS,
  recordsInOrder as scheduledRecords,
  withDistinctNames,
  BOT_RESULT,
  type RoundRecord,
  type Contest,
} from '@tetris-elements/arena';
import { ROUND_FIELDS, RULES_NAMES, TOP_OPPONENT } from '@tetris-elements/engine';
import type { Replay } from '@tetris-elements/formats';
import { oneLine } from '@tetris-elements/store/files';

const wholeNumber = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const text = v.pipe(v.string(), v.maxLength(10_000));

export const BOT = v.object({
  name: text,
  source: v.pipe(v.string(), v.maxLength(BOT_FILE_LIMIT)),
  /** Of a built-in bot, whose source is empty. */
  level: v.optional(wholeNumber(1, TOP_OPPONENT)),
  /** Of the file that it came from. */
  path: v.optional(text),
});
export type BotRecord = Readonly<v.InferOutput<typeof BOT>>;

export function isSameBot(one: BotRecord, other: BotRecord): boolean {
  return nameOf(one) === nameOf(other) && one.source === other.source && one.level === other.level;
}

export function nameOf({ name }: BotRecord): string {
  return oneLine(name) || 'Bot';
}

export function recordOf({ name, source, level, path }: BotRecord): BotRecord {
  return { name, source, level, path };
}

const PROBLEM = v.picklist([
  'too-large',
  'too-many',
  'too-much',
  'too-deep',
  'encrypted',
  'damaged',
  'other-archive',
  'empty-folder',
  'hidden',
  'unreadable',
  'not-utf-8',
  'empty',
  'other-language',
  'part-of-bot',
  'not-a-bot',
  'roster-full',
  'repeated',
]);

/** The files that have become no bot. */
export const LEFT_OUT = v.array(v.object({ path: v.string(), problem: PROBLEM }));
export type LeftOut = Readonly<v.InferOutput<typeof LEFT_OUT>[number]>;

export const SETTINGS = v.object({
  discipline: v.picklist(DISCIPLINES),
  rules: v.picklist(RULES_NAMES),
  bag: v.optional(v.custom<string>(ROUND_FIELDS.bag.isValid)),
  linePoints: v.optional(v.custom<readonly number[]>(ROUND_FIELDS.linePoints.isValid)),
  fallTimes: v.optional(v.custom<readonly number[]>(ROUND_FIELDS.fallTimes.isValid)),
  seed: text,
  rounds: wholeNumber(...CONTEST_LIMITS.rounds),
  pieces: wholeNumber(...CONTEST_LIMITS.pieces),
  timeLimit: wholeNumber(...CONTEST_LIMITS.timeLimit),
  think: wholeNumber(...CONTEST_LIMITS.think),
});

export const PARTICIPANTS = v.pipe(v.array(BOT), v.minLength(1), v.maxLength(MAX_BOTS));

export const ROUND_RECORD: v.GenericSchema<unknown, RoundRecord> = v.object({
  round: wholeNumber(1),
  performances: v.array(BOT_RESULT),
  // `<tetris-replay>` checks a replay when it is watched. Playing thousands of them first would take minutes.
  replay: v.nullable(v.custom<Replay>((replay) => typeof replay === 'object')),
});

export const CRASH = v.object({
  /** The index of the round in which the tab has crashed. */
  bout: wholeNumber(0),
  entrant: wholeNumber(0),
  /** The other bot of the match, if it has crashed the tab in the same round before. */
  earlier: v.optional(wholeNumber(0)),
});
export type Crash = Readonly<v.InferOutput<typeof CRASH>>;

/** A contest with the bots as they were at its start, so that it can go on whatever has been changed since. */
export interface ContestRecord {
  readonly settings: Contest;
  readonly entrants: readonly BotRecord[];
  /** In the order of playing. */
  readonly bouts: readonly RoundRecord[];
  readonly crash?: Crash | undefined;
}

/** The records up to the first that is missing, or that is not the one which the contest has at that point. */
export function recordsInOrder(
  { settings, entrants }: Pick<ContestRecord, 'settings' | 'entrants'>,
  recordAt: (index: number) => RoundRecord | undefined,
): RoundRecord[] {
  const names = withDistinctNames(entrants.map((bot) => ({ name: nameOf(bot) }))).map(({ name }) => name);
  return scheduledRecords({ ...settings, names }, recordAt);
}
