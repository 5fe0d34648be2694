// Version 3 of saves and replays: version 2, with a variant of the rules in the setup.
import * as v from 'valibot';
import { list, whole } from './version-1.js';
import { REPLAY_2, ROUND_2 } from './version-2.js';

const version = v.literal(3);

const setup = v.intersect([
  ROUND_2.entries.setup,
  v.object({
    bag: v.optional(v.pipe(v.string(), v.regex(/^[IOTSZJL]{1,100}$/))),
    linePoints: v.optional(v.pipe(list(whole(0, 1_000_000), 4), v.length(4))),
    fallTimes: v.optional(v.pipe(list(whole(1, 60_000), 30), v.minLength(1))),
  }),
]);

export const ROUND_3 = v.object({ ...ROUND_2.entries, version, setup });

export const REPLAY_3 = v.object({ ...REPLAY_2.entries, version, setup });
