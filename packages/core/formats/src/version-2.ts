// Version 2 of saves and replays: version 1, with the revision of the rules and what later revisions need.
import * as v from 'valibot';
import { count, REPLAY_1, ROUND_1, whole } from './version-1.js';

const version = v.literal(2);
const repeat = v.nullable(v.object({ delay: whole(50, 1000), interval: whole(0, 500) }));
const softDrop = v.union([whole(2, 40), v.literal('instant')]);

const LOG_ENTRY = /[0-9a-z]{0,9}O?(?:[LRDXABHFMSECQ]|T\((?:(\d{1,4}),(\d{1,4}))?\)|V\((\d{0,2})\))/gy;

function isLog(text: string): boolean {
  const keepIfInvalid = (entry: string, delay?: string, interval?: string, factor?: string): string => {
    if (delay) return v.is(repeat, { delay: Number(delay), interval: Number(interval) }) ? '' : entry;
    return v.is(softDrop, Number(factor) || 'instant') ? '' : entry;
  };
  return text.length <= 950_000 && text.replace(LOG_ENTRY, keepIfInvalid) === '';
}

const log = v.pipe(v.string(), v.check(isLog));

const setupFields = v.object({
  revision: v.picklist([1, 2, 3, 4]),
  ...ROUND_1.entries.setup.entries,
  mode: v.picklist(['marathon', 'sprint', 'ultra', 'relaxed', 'dig', 'versus']),
  repeat,
  goalFeat: v.optional(v.picklist(['four', 't-spin', 'perfect-clear'])),
  opponent: v.optional(whole(1, 10)),
  assisted: v.optional(v.boolean()),
});

const setup = v.pipe(
  setupFields,
  v.forward(
    v.check(({ goalFeat, rules }) => goalFeat !== 't-spin' || rules === 'modern'),
    ['goalFeat'],
  ),
);

/** What a field means when a save leaves it out. */
export const ROUND_2_DEFAULTS = {
  garbageLeft: 0,
  featDone: false,
  upwardKicks: 0,
  lifted: 0,
  leaning: false,
  softDrop: null,
  waiting: '',
  received: 0,
  risen: 0,
};

/** What each side of a match has of its own. */
export const SIDE_2 = v.object({
  ...v.omit(ROUND_1, ['format', 'version', 'setup', 'elapsed', 'log']).entries,
  repeat,
  garbageLeft: v.optional(count),
  featDone: v.optional(v.boolean()),
  upwardKicks: v.optional(count),
  lifted: v.optional(count),
  leaning: v.optional(v.boolean()),
  softDrop: v.optional(softDrop),
  waiting: v.optional(v.pipe(v.string(), v.regex(/^\d*$/), v.maxLength(10_000))),
  received: v.optional(count),
  risen: v.optional(count),
});

export const ROUND_2 = v.object({
  ...ROUND_1.entries,
  version,
  setup,
  log: v.nullable(log),
  ...SIDE_2.entries,
  rival: v.optional(SIDE_2),
});

const result = v.object({
  ...REPLAY_1.entries.result.entries,
  reason: v.picklist(['top-out', 'goal', 'time', 'piece-limit', 'knockout', 'resigned']),
});

export const REPLAY_2 = v.object({ ...REPLAY_1.entries, version, setup, log, result });
