// What the arena stores of a class, in the browser and in its file. These shapes are fixed.
// A contest's variant needs version 2. A knockout or a hidden result needs version 3.
// In the stored names, an `entrant` is a bot of a contest or its index, and a `bout` is a round's record or its index.
import * as v from 'valibot';
import {
  BOT_FILE_LIMIT,
  CONTEST,
  FORMATS,
  MAX_BOTS,
  RECORD_FIELDS,
  recordsInOrder as scheduledRecords,
  withDistinctNames,
  wholeNumber,
  type RoundRecord,
  type Contest,
} from '@tetris-elements/arena';
import { TOP_OPPONENT } from '@tetris-elements/engine';
import type { Replay } from '@tetris-elements/formats';
import { oneLine } from '@tetris-elements/store/files';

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

/** The names that a contest's bots have in its table. */
export function namesOf(bots: readonly BotRecord[]): string[] {
  return withDistinctNames(bots.map((bot) => ({ name: nameOf(bot) }))).map(({ name }) => name);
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

/** The form's last valid values. */
export const FORM = v.object({
  ...CONTEST.entries,
  wantedFormat: v.optional(v.picklist(['auto', ...FORMATS]), 'auto'),
  hidesResult: v.optional(v.boolean(), false),
});

export const PARTICIPANTS = v.pipe(v.array(BOT), v.minLength(1), v.maxLength(MAX_BOTS));

export const ROUND_RECORD: v.GenericSchema<unknown, RoundRecord> = v.object({
  ...RECORD_FIELDS,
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
  /** The arena shows no result of it until the teacher asks. */
  readonly isHidden?: boolean | undefined;
}

/** The records up to the first that is missing, or that is not the one which the contest has at that point. */
export function recordsInOrder(
  { settings, entrants }: Pick<ContestRecord, 'settings' | 'entrants'>,
  recordAt: (index: number) => RoundRecord | undefined,
): RoundRecord[] {
  return scheduledRecords({ ...settings, names: namesOf(entrants) }, recordAt);
}
