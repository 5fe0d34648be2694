// What the arena stores of a class, in the browser and in its file. These shapes are version 1, and are fixed.
import * as v from 'valibot';
import {
  BOT_FILE_LIMIT,
  CONTEST_LIMITS,
  DISCIPLINES,
  ENTRANT_LIMIT,
  fixturesOf,
  PERFORMANCE,
  type Bout,
  type Contest,
} from '@tetris-elements/arena';
import { RULES_NAMES, TOP_OPPONENT } from '@tetris-elements/engine';
import type { Replay } from '@tetris-elements/formats';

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
  seed: text,
  rounds: wholeNumber(...CONTEST_LIMITS.rounds),
  pieces: wholeNumber(...CONTEST_LIMITS.pieces),
  timeLimit: wholeNumber(...CONTEST_LIMITS.timeLimit),
  think: wholeNumber(...CONTEST_LIMITS.think),
});

export const ENTRANTS = v.pipe(v.array(BOT), v.minLength(1), v.maxLength(ENTRANT_LIMIT));

export const BOUT = v.object({
  round: wholeNumber(1),
  performances: v.array(PERFORMANCE),
  // `<tetris-replay>` checks a replay when it is watched. Playing thousands of them first would take minutes.
  replay: v.nullable(v.custom<Replay>((replay) => typeof replay === 'object')),
});

export const CRASH = v.object({
  /** The index of the bout in which the tab has crashed. */
  bout: wholeNumber(0),
  entrant: wholeNumber(0),
  /** The other entrant of the match, if it has crashed the tab in the same bout before. */
  earlier: v.optional(wholeNumber(0)),
});
export type Crash = Readonly<v.InferOutput<typeof CRASH>>;

/** A contest with the bots as they were at its start, so that it can go on whatever has been changed since. */
export interface ContestRecord {
  readonly settings: Contest;
  readonly entrants: readonly BotRecord[];
  /** In the order of playing. */
  readonly bouts: readonly Bout[];
  readonly crash?: Crash | undefined;
}

/** The bouts up to the first that is missing, or that is not the one which the contest has at that point. */
export function boutsInOrder(
  { settings, entrants }: Pick<ContestRecord, 'settings' | 'entrants'>,
  boutAt: (index: number) => Bout | undefined,
): Bout[] {
  const bouts: Bout[] = [];
  for (const { round, players } of fixturesOf(settings, entrants.length)) {
    const bout = boutAt(bouts.length);
    if (bout?.round !== round || bout.performances.map(({ entrant }) => entrant).join() !== players.join())
      break;
    bouts.push(bout);
  }
  return bouts;
}
